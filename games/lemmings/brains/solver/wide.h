// The wide search's changes to a plan: any job, anywhere, at any tick. There are far too many to
// try at once, so a visit tries a handful, and the plan goes back on the open list.
#ifndef LEMMINGS_BRAINS_SOLVER_WIDE_H
#define LEMMINGS_BRAINS_SOLVER_WIDE_H

#include "lemmings/brains/solver/tree.h"

void wide_extend(PlanTree *tree, int node);

#endif
