// The level called "random": walls of whole 2x2 blocks, so that the board can always be filled.
#ifndef SNAKE_LEVEL_GENERATE_H
#define SNAKE_LEVEL_GENERATE_H

#include "engine/level/level.h"

void snake_generate(Level *level, Random *random);

#endif
