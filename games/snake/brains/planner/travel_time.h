// How soon could the head be anywhere? A breadth-first flood with a clock: the tail gives up a tile
// on every move, and the flood waits at the body until it has gone.
//
// The planner runs this for each route that it takes seriously, so it is its inner loop, and has no
// branch that is hard to predict. In the lanes it floods junctions, which are half as many as
// tiles.
#ifndef SNAKE_BRAINS_PLANNER_TRAVEL_TIME_H
#define SNAKE_BRAINS_PLANNER_TRAVEL_TIME_H

#include "core/budget.h"
#include "snake/brains/sketch.h"

// The planner counts in fractions of a move.
typedef int64_t SnakeCost;
enum { SNAKE_MOVE_COST = 256 };

typedef struct {
    const SnakeLanes *lanes;
    const SnakeRoads *streets;
    int lasting; // how much of a move's fading worth is left for the next, out of 65,536
    Tile *queue;
    uint32_t *stamp, generation;
} SnakeTravelTime;

// `side` is that of a square with the floor's area.
void snake_travel_time_init(SnakeTravelTime *travel, const SnakeLanes *lanes,
                            const SnakeRoads *streets, int side, Arena *arena);
// The moves that the food is away, if the snake could wait wherever it liked.
int snake_travel_time_to_food(SnakeTravelTime *travel, const SnakeSketch *sketch, bool in_lanes,
                              Budget *budget);
// The mean cost of getting by these roads, the lanes or the streets, to a tile where the next food
// may land after the sketched meal. Each move of a journey is worth a little less than the one
// before, as a long one leaves time to tidy the body. It gives up once the answer is known to be
// more than `most`.
SnakeCost snake_travel_time_to_next_meal(SnakeTravelTime *travel, const SnakeSketch *sketch,
                                         const SnakeRoads *roads, SnakeCost most, Budget *budget);

#endif
