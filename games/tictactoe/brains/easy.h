// A weak opponent on purpose: it looks one or two plies ahead.
#ifndef TICTACTOE_BRAINS_EASY_H
#define TICTACTOE_BRAINS_EASY_H

#include "core/random.h"
#include "tictactoe/brains/search/analysis.h"

int easy_depth(Random *dice);
// Takes a win that the search saw and avoids a loss that it saw; otherwise plays next to any mark.
Move easy_pick(const Analysis *analysis);

#endif
