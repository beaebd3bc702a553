// Makes up routes to the food, each a variation on the one that the planner now holds.
//
// A variation keeps the start of that route, turns off it at a fork, perhaps dawdles along whatever
// it can touch, and then heads down a distance field until it meets the old route again or the
// food.
#ifndef SNAKE_BRAINS_PLANNER_WALKER_H
#define SNAKE_BRAINS_PLANNER_WALKER_H

#include "ai/bfs.h"
#include "snake/brains/planner/contact.h"

// One field is for arriving as early as can be, and one for later, when more of the tail has gone.
enum { SNAKE_FIELDS = 2 };

typedef struct {
    const SnakeLanes *lanes;
    const SnakeRoads *streets;
    const SnakeRoads *roads; // one of those two, for this meal
    Bfs fields[SNAKE_FIELDS];
    Tile *held;           // a route, from the real head
    int held_moves;       // 0 if there is none yet
    int32_t *held_leaves; // for each tile, the move on which that route leaves it, or 0
    int32_t *forks;       // the numbers of its moves after which there is another way to go
    int fork_count;
} SnakeWalker;

void snake_walker_init(SnakeWalker *walker, const SnakeLanes *lanes, const SnakeRoads *streets,
                       const SnakeSketch *sketch, Arena *arena);
// Starts on a new meal, which cannot be had in fewer than `earliest` moves.
void snake_walker_prepare(SnakeWalker *walker, const SnakeRoads *roads, const SnakeSketch *sketch,
                          int earliest, Budget *budget);
// Sketches a variation, or a route from scratch, which may fail to get to the food. Afterwards
// it must be either held or dropped.
void snake_walker_walk(SnakeWalker *walker, SnakeSketch *sketch, bool from_scratch, Random *dice,
                       Budget *budget);
void snake_walker_hold(SnakeWalker *walker, SnakeSketch *sketch);
void snake_walker_drop(const SnakeWalker *walker, SnakeSketch *sketch);

#endif
