// Composes positions in which exactly one move wins in N, and none wins sooner.
#ifndef TICTACTOE_LEVEL_PUZZLE_H
#define TICTACTOE_LEVEL_PUZZLE_H

#include "core/random.h"
#include "tictactoe/rules/marks.h"

enum { PUZZLE_LEAST_MOVES = 2, PUZZLE_MOST_MOVES = 5 };

// Fills an empty board, for `solver` to move. False, with the board still empty, if a fixed amount
// of search finds no such position, as on a board with no room for one.
bool puzzle_compose(Marks *marks, Mark solver, int moves, Random *random);

#endif
