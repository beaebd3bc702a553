// How snugly the body lies. Sprawl, a loss of touch, is the planner's guess at what a route will
// cost in all the meals after the next.
//
// A body that touches itself and the walls leaves the floor in one open piece. But a touch ends
// when the tail takes the older of its two tiles away, so each counts for the moves it has left.
// Tiles touch at their corners too, which tells a solid body from one that is full of holes.
#ifndef SNAKE_BRAINS_PLANNER_CONTACT_H
#define SNAKE_BRAINS_PLANNER_CONTACT_H

#include "core/budget.h"
#include "snake/brains/sketch.h"

// What each kind of touch is worth for a move.
enum {
    SNAKE_TOUCH_SIDE = 12,
    SNAKE_TOUCH_CORNER = 4,
    SNAKE_TOUCH_WALL_SIDE = 9,
    SNAKE_TOUCH_WALL_CORNER = 3,
};

typedef struct {
    Tile sides[FOUR_WAYS], corners[FOUR_WAYS]; // `nowhere` for a wall
    int32_t walls;                             // the worth of those that it touches
} SnakeSurroundings;

typedef struct {
    SnakeSurroundings *around; // each tile
    int64_t *of_real_body;     // what is left of its touches after each number of moves
} SnakeContact;

void snake_contact_init(SnakeContact *contact, const SnakeRoads *streets, Arena *arena);
// Measures the real body, once for all the routes that start from it.
void snake_contact_prepare(SnakeContact *contact, const SnakeSketch *sketch, Budget *budget);
// How much more touch the imagined body has than the real one.
int64_t snake_contact_gain(const SnakeContact *contact, const SnakeSketch *sketch);

// A quick guess, by sides alone, at the touch that the next move would make by entering a tile.
static inline int snake_contact_at(const SnakeRoads *streets, const SnakeSketch *sketch,
                                   Tile tile) {
    int touch = 0;
    for (int way = 0; way < FOUR_WAYS; way++)
        touch +=
            clamp_int(sketch->opens[streets->exits[tile][way]] - sketch->moves, 0, sketch->length);
    return touch;
}

#endif
