// How soon could the head be anywhere? A breadth-first flood along the lanes, with a clock: the
// tail gives up a tile on every move, and the flood waits at the body until it has gone.
//
// The planner runs this for each route that it takes seriously, so it is its inner loop. It floods
// junctions, of which there are half as many as tiles, and has no branch that is hard to predict.
#ifndef SNAKE_FORECAST_H
#define SNAKE_FORECAST_H

#include "core/budget.h"
#include "snake/lanes.h"

// The planner counts in fractions of a move.
typedef int64_t SnakeCost;
enum { SNAKE_MOVE_COST = 256 };

typedef struct {
    const SnakeRoads *lanes;
    Tile *junction; // the one ahead of each tile, named by a tile that leads into it
    Tile *queue;
    uint32_t *stamp, generation;
} SnakeForecast;

void snake_forecast_init(SnakeForecast *forecast, const SnakeLanes *lanes, Arena *arena);
// The moves that the food is away, if the snake could wait wherever it liked.
int snake_forecast_food(SnakeForecast *forecast, const SnakeSketch *sketch, Budget *budget);
// The mean of that over the tiles where the next food may land, after the sketched meal. It gives
// up once the answer is known to be more than `most`.
SnakeCost snake_forecast_next_meal(SnakeForecast *forecast, const SnakeSketch *sketch,
                                   SnakeCost most, Budget *budget);

#endif
