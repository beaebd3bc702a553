// The solver: a best-first search over plans, each a small change to one tried before.
#ifndef LEMMINGS_BRAINS_SOLVER_SOLVER_H
#define LEMMINGS_BRAINS_SOLVER_SOLVER_H

#include "lemmings/brains/mind.h"

Command lemmings_solver_choose(Mind *mind, const World *world);
// Finds a plan, or the best that it can.
void solver_search(LemmingsMind *solver, const LemmingsState *present, Budget *budget);

#endif
