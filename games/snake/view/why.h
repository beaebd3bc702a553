// The line under the board.
#ifndef SNAKE_VIEW_WHY_H
#define SNAKE_VIEW_WHY_H

#include "engine/scene.h"
#include "snake/view/decision.h"

// The Next mark and its sentence.
void snake_write_next(Scene *scene, const SnakeDecision *decision);
// When no brain is on show.
void snake_write_advice(Scene *scene);

#endif
