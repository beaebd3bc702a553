// One frame of the game.
#ifndef DEFENSE_VIEW_DRAW_H
#define DEFENSE_VIEW_DRAW_H

#include "engine/scene.h"

void defense_draw(Scene *scene);

#endif
