#ifndef TICTACTOE_BRAINS_RANDOM_H
#define TICTACTOE_BRAINS_RANDOM_H

#include "tictactoe/rules/marks.h"

// The empty tile that a roll of the die stands for, counting from 0 in reading order.
Tile random_empty_tile(const Marks *marks, int roll);

#endif
