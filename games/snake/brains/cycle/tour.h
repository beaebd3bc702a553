// A Hamiltonian cycle: one closed tour of every tile. A snake whose body lies in the tour's order
// can always go on, and comes to every food.
#ifndef SNAKE_BRAINS_CYCLE_TOUR_H
#define SNAKE_BRAINS_CYCLE_TOUR_H

#include "core/budget.h"
#include "snake/brains/sketch.h"

typedef struct {
    const SnakeLanes *lanes;
    const SnakeRoads *streets; // every move, for shortcuts
    Tile *next;                // the lanes' rings, with some junctions flipped
    Tile *loop;                // a union-find forest, with a root for each closed loop of `next`
    int loops;                 // 1 once the cycle is whole
    int32_t *place;            // how far round the whole cycle each tile is
    int size;                  // 0 while `place` is out of date
} SnakeCycle;

// The tile for the head to enter, given the next one round a whole cycle.
typedef Tile SnakeShortcut(const SnakeCycle *cycle, const SnakeSketch *sketch, Tile next);

void snake_cycle_init(SnakeCycle *cycle, const SnakeLanes *lanes, const SnakeRoads *streets,
                      Arena *plans, Arena *scratch);
// Back to the rings of the lanes.
void snake_cycle_reset(SnakeCycle *cycle);
// Whether the real body lies in the order of a whole cycle.
bool snake_cycle_holds(const SnakeCycle *cycle, const SnakeSketch *sketch);
// Rebuilds the cycle round a body that keeps to the lanes. Loops that the body shuts off remain,
// and are joined as the head comes past them.
void snake_cycle_fit(SnakeCycle *cycle, const SnakeSketch *sketch, Budget *budget);
// Sketches the route to the food. The shortcut may be NULL.
void snake_cycle_drive(SnakeCycle *cycle, SnakeSketch *sketch, SnakeShortcut *shortcut,
                       Budget *budget);

// The moves from one tile to another along a whole cycle.
static inline int snake_cycle_distance(const SnakeCycle *cycle, Tile from, Tile to) {
    int distance = cycle->place[to] - cycle->place[from];
    return distance < 0 ? distance + cycle->size : distance;
}

#endif
