// Draws the launcher's first screen: the games, the chosen level and the preview.
#ifndef UI_LAUNCHER_FRONT_PICTURE_H
#define UI_LAUNCHER_FRONT_PICTURE_H

#include "ui/launcher/launcher_state.h"

// The cells that the preview has on a screen of this size.
Size front_picture_measure_stage(const Launcher *launcher, Size screen);
void front_picture_draw(Launcher *launcher, Canvas *canvas);

#endif
