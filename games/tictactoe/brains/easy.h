// A weak opponent on purpose: it looks one or two plies ahead.
#ifndef TICTACTOE_BRAINS_EASY_H
#define TICTACTOE_BRAINS_EASY_H

#include "core/random.h"
#include "tictactoe/brains/search/analysis.h"

// What it makes of a move: the higher, the better.
enum { EASY_LOSES = -2, EASY_APART = 0, EASY_TOUCHES = 1, EASY_WINS = 2 };

int easy_depth(Random *dice);
int easy_rank(const Analysis *analysis, Move move);
// One of the moves that rank highest, by chance.
Move easy_pick(const Analysis *analysis);

#endif
