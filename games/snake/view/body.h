// The snake as one creature, whose turns can be followed however tightly it is packed.
#ifndef SNAKE_VIEW_BODY_H
#define SNAKE_VIEW_BODY_H

#include "engine/picture/body.h"
#include "engine/world.h"

typedef struct {
    const Tile *tiles; // from the tail
    int count;
} SnakeBody;

// The real one, part of the way through its last move.
void snake_draw_body(Board *board, const World *world);
// One that a brain imagines or remembers.
void snake_draw_still_body(Board *board, SnakeBody body);

#endif
