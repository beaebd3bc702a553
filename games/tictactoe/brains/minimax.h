// The plain searches: minimax and alpha-beta over every move, with no knowledge of tactics.
#ifndef TICTACTOE_BRAINS_MINIMAX_H
#define TICTACTOE_BRAINS_MINIMAX_H

#include "tictactoe/brains/search/analysis.h"

void plain_think(Analysis *analysis);
// The greatest depth to which a full tree with this many first moves is sure to fit the budget.
int plain_affordable_depth(int moves, int64_t nodes);

#endif
