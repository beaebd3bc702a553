// The master: a plan for spending a budget on one position, from cheap questions to dear ones.
#ifndef TICTACTOE_BRAINS_MASTER_MASTER_H
#define TICTACTOE_BRAINS_MASTER_MASTER_H

#include "tictactoe/brains/search/analysis.h"

// Fills in the answer of an analysis that has been begun, on a game that is not over.
void master_think(Analysis *analysis);

#endif
