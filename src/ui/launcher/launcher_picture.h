// Draws the launcher's menu and preview.
#ifndef UI_LAUNCHER_LAUNCHER_PICTURE_H
#define UI_LAUNCHER_LAUNCHER_PICTURE_H

#include "ui/launcher/launcher_state.h"

// The screen's `draw`, whose `self` is the Launcher.
void launcher_draw(void *self, Canvas *canvas);

#endif
