#ifndef TICTACTOE_VIEW_STATUS_H
#define TICTACTOE_VIEW_STATUS_H

#include "engine/scene.h"

void tictactoe_draw_status(Scene *scene);
void tictactoe_draw_keys(Scene *scene);

#endif
