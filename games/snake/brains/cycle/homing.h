// The way back into the lanes, for a body that is too cramped to drift into them.
//
// Whatever the snake does first, once it has gone its own length along the lanes its whole body is
// in them. Such a route that passes no food holds no surprise, so it is safe to drive to the end.
#ifndef SNAKE_BRAINS_CYCLE_HOMING_H
#define SNAKE_BRAINS_CYCLE_HOMING_H

#include "core/budget.h"
#include "snake/brains/sketch.h"

// Sketches such a route. False, with nothing sketched, if a short search finds none.
bool snake_homing_route(SnakeSketch *sketch, const SnakeRoads *streets, const SnakeRoads *lanes,
                        Random *dice, Budget *budget);

#endif
