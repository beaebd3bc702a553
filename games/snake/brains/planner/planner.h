// The cheapest route that annealing finds (route_search.h); failing that, the cycle.
#ifndef SNAKE_BRAINS_PLANNER_PLANNER_H
#define SNAKE_BRAINS_PLANNER_PLANNER_H

#include "snake/brains/mind.h"

Command snake_choose_planner(Mind *mind, const World *world);

#endif
