// Living by breadth-first search: the way to the food, the way to the tail, and playing for time.
//
// A head that can reach its tail is safe, for the body and that way make a closed loop, round which
// the snake can go for ever. These searches hold the body still, so what they find stays true.
#ifndef SNAKE_BRAINS_SCOUT_H
#define SNAKE_BRAINS_SCOUT_H

#include "ai/bfs.h"
#include "core/budget.h"
#include "snake/brains/sketch.h"

typedef struct {
    const SnakeRoads *streets;
    Bfs from_food, from_head; // the last flood of each kind
    Tile tail;                // where `from_head` ended, or NO_TILE if it found no tail
} SnakeScout;

void snake_scout_init(SnakeScout *scout, const SnakeRoads *streets, Arena *arena);
void snake_scout_forget(SnakeScout *scout);

// Floods from the food to the head, and sketches the shortest route. False if there is none.
bool snake_scout_food(SnakeScout *scout, SnakeSketch *sketch, Budget *budget);
// After that has found one, sketches instead a route as short, chosen by the dice.
void snake_scout_vary_route(const SnakeScout *scout, SnakeSketch *sketch, Random *dice);
// Whether the imagined head can reach the imagined tail by these roads.
bool snake_scout_tail(SnakeScout *scout, const SnakeSketch *sketch, const SnakeRoads *roads,
                      Budget *budget);

typedef struct {
    const SnakeRoads *lanes; // if set, keep to these where it is safe
    Random *dice;
    bool restless; // take any safe move, to break out of a loop that leads nowhere
} SnakeStall;

// Sketches the move that leaves the longest way to the tail, and then that way. If every move loses
// the tail, sketches the one that leaves most room, if any, and returns false.
bool snake_scout_stall(SnakeScout *scout, SnakeSketch *sketch, SnakeStall stall, Budget *budget);

#endif
