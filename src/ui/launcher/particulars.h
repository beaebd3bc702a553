// The chosen entry of the list, at length: its picture, its hint, its medals and its bests.
#ifndef UI_LAUNCHER_PARTICULARS_H
#define UI_LAUNCHER_PARTICULARS_H

#include "ui/launcher/launcher_state.h"

void particulars_draw(Launcher *launcher, Canvas *canvas, Rect area);

#endif
