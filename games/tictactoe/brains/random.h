#ifndef TICTACTOE_BRAINS_RANDOM_H
#define TICTACTOE_BRAINS_RANDOM_H

#include "core/random.h"
#include "tictactoe/rules/marks.h"

Tile random_empty_tile(const Marks *marks, Random *dice);

#endif
