// The frame around a game: status on top, the stage, then the switches, why, legend and keys.
#ifndef UI_PLAY_PICTURE_PLAY_PICTURE_H
#define UI_PLAY_PICTURE_PLAY_PICTURE_H

#include "ui/play/play_state.h"

// The screen's `draw`, whose `self` is the Play.
void play_draw(void *self, Canvas *canvas);

#endif
