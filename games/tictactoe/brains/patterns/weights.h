#ifndef TICTACTOE_BRAINS_PATTERNS_WEIGHTS_H
#define TICTACTOE_BRAINS_PATTERNS_WEIGHTS_H

#include "tictactoe/brains/patterns/combinations.h"

// Fitted to the master's games against itself, by tests/bench/fitting/.
extern const Weights weights_fitted;

#endif
