// What makes a level playable, and what may keep its board from being filled.
#ifndef SNAKE_LEVEL_VALIDATE_H
#define SNAKE_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void snake_furnish(Level *level);
void snake_validate(const Level *level, Problems *problems);

#endif
