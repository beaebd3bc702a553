// The cycle, skipping ahead but never past the food or the tail, so the body stays in its order.
#ifndef SNAKE_BRAINS_SHORTCUT_H
#define SNAKE_BRAINS_SHORTCUT_H

#include "snake/brains/mind.h"

// What is wrong with stepping to a free tile by the head, in place of the next one round the cycle.
typedef enum {
    SNAKE_CUT_ALLOWED,
    SNAKE_CUT_TOO_SOON,  // the tail has yet to move
    SNAKE_CUT_BACKWARDS, // the move after it would be a reversal
    SNAKE_CUT_PASSES_TAIL,
    SNAKE_CUT_PASSES_FOOD,
} SnakeCut;

Command snake_choose_shortcut(Mind *mind, const World *world);
SnakeCut snake_judge_shortcut(const SnakeCycle *cycle, const SnakeSketch *sketch, Tile tile);

#endif
