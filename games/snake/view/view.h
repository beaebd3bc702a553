// The ghost: the planner's own game on the player's seed, kept at the player's move.
#ifndef SNAKE_VIEW_VIEW_H
#define SNAKE_VIEW_VIEW_H

#include "engine/scene.h"

void snake_open_view(const World *world, View *view);
void snake_close_view(View *view);
// Its world after as many moves as the scene's, or at its end. NULL unless there is a race.
const World *snake_ghost(const Scene *scene);

#endif
