#ifndef TICTACTOE_LEVEL_GENERATE_H
#define TICTACTOE_LEVEL_GENERATE_H

#include "engine/level/level.h"

// An opening of one mark each, near the middle.
void tictactoe_generate(Level *level, Random *random);

#endif
