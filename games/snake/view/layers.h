// The brain's thinking, on the board.
#ifndef SNAKE_VIEW_LAYERS_H
#define SNAKE_VIEW_LAYERS_H

#include "engine/scene.h"
#include "snake/view/decision.h"

// These go on after the body.
void snake_draw_layers(Scene *scene, const SnakeMind *mind, const SnakeDecision *decision);
// A line, which goes on over tiles that the body will have left by then.
void snake_draw_route(Board *board, SnakeRoute route, int glyph);
void snake_draw_cycle(Board *board, const SnakeCycle *cycle);

#endif
