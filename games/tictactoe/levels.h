// Reading, checking and generating levels.
#ifndef TICTACTOE_LEVELS_H
#define TICTACTOE_LEVELS_H

#include "tictactoe/rules.h"

// The level's size must be one that the game allows.
void tictactoe_read_marks(const Level *level, Marks *marks);
void tictactoe_validate(const Level *level, Problems *problems);
void tictactoe_generate(Level *level, Random *random);

#endif
