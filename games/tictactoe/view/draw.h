#ifndef TICTACTOE_VIEW_DRAW_H
#define TICTACTOE_VIEW_DRAW_H

#include "engine/scene.h"

void tictactoe_draw(Scene *scene);

#endif
