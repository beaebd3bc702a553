// Making the first plan that wins into one worth showing.
#ifndef LEMMINGS_BRAINS_SOLVER_POLISH_H
#define LEMMINGS_BRAINS_SOLVER_POLISH_H

#include "lemmings/brains/solver/tree.h"

// Afterwards, unless the budget runs out, the tree's best plan fails without any one of its jobs
// or cancellations.
void polish_winner(PlanTree *tree);

#endif
