#ifndef TICTACTOE_LEVEL_VALIDATE_H
#define TICTACTOE_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void tictactoe_validate(const Level *level, Problems *problems);

#endif
