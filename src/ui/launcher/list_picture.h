// Draws a game's list of levels, with the chosen one's particulars beside it.
#ifndef UI_LAUNCHER_LIST_PICTURE_H
#define UI_LAUNCHER_LIST_PICTURE_H

#include "ui/launcher/launcher_state.h"

void list_picture_draw(Launcher *launcher, Canvas *canvas);

#endif
