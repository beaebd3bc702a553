// How snugly the body lies. Sprawl, a loss of touch, is the planner's guess at what a route will
// cost in all the meals after the next.
//
// A body that touches itself and the walls leaves the floor in one open piece. But a touch ends
// when the tail takes the older of its two tiles away, so each counts for the moves it has left.
#ifndef SNAKE_CONTACT_H
#define SNAKE_CONTACT_H

#include "core/budget.h"
#include "snake/sketch.h"

typedef struct {
    const SnakeRoads *streets;
    int64_t *of_real_body; // what is left of its touches after each number of moves
} SnakeContact;

void snake_contact_init(SnakeContact *contact, const SnakeRoads *streets, Arena *arena);
// Measures the real body, once for all the routes that start from it.
void snake_contact_prepare(SnakeContact *contact, const SnakeSketch *sketch, Budget *budget);
// How much more touch the imagined body has than the real one.
int64_t snake_contact_gain(const SnakeContact *contact, const SnakeSketch *sketch);

// The touch that the next move would make by entering a tile.
static inline int snake_contact_at(const SnakeRoads *streets, const SnakeSketch *sketch,
                                   Tile tile) {
    int touch = 0;
    for (int way = 0; way < FOUR_WAYS; way++)
        touch +=
            clamp_int(sketch->opens[streets->exits[tile][way]] - sketch->moves, 0, sketch->length);
    return touch;
}

#endif
