// Making and checking snake levels.
#ifndef SNAKE_LEVELS_H
#define SNAKE_LEVELS_H

#include "engine/level.h"

// Scatters walls of whole 2x2 blocks, so that the board can always be filled.
void snake_generate(Level *level, Random *random);
void snake_furnish(Level *level);
void snake_validate(const Level *level, Problems *problems);

#endif
