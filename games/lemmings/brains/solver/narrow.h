// The narrow search's changes to a plan: those that a thoughtful player would try.
#ifndef LEMMINGS_BRAINS_SOLVER_NARROW_H
#define LEMMINGS_BRAINS_SOLVER_NARROW_H

#include "lemmings/brains/solver/tree.h"

void narrow_extend(PlanTree *tree, int node);
// Adds the plan that cancels all of the player's jobs, so that however many are in the way, the
// level is no harder than it was without them.
void narrow_clear_slate(PlanTree *tree);

#endif
