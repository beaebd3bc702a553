#ifndef TICTACTOE_LEVEL_GENERATE_H
#define TICTACTOE_LEVEL_GENERATE_H

#include "engine/level/level.h"

// A puzzle with one answer; or, given a size or k but no limit on the moves, an opening.
void tictactoe_generate(Level *level, Random *random);

#endif
