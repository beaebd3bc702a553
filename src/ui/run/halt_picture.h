// Draws the halt between stages: where the run stands, the shop, and the stage to come.
#ifndef UI_RUN_HALT_PICTURE_H
#define UI_RUN_HALT_PICTURE_H

#include "ui/run/halt_state.h"

// A screen's `draw`, whose self is a Halt.
void halt_draw(void *self, Canvas *canvas);

#endif
