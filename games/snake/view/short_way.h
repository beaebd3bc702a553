// The way to the food that a viewer would expect, to set beside the one that the brain takes.
#ifndef SNAKE_VIEW_SHORT_WAY_H
#define SNAKE_VIEW_SHORT_WAY_H

#include "snake/rules/state.h"

typedef struct {
    const Tile *tiles; // one more than its moves
    int moves;
} SnakeRoute;

// A way of fewer moves than this, over tiles that are free when it gets to them; or an empty one.
SnakeRoute snake_short_way(const Snake *snake, int moves_to_beat, Arena *arena);
// What a head that only ever moves towards the food runs into; NO_TILE if it gets there.
Tile snake_straight_way_obstacle(const Snake *snake);

#endif
