// What makes a level playable, and the least that an empty board needs.
#ifndef DEFENSE_LEVEL_VALIDATE_H
#define DEFENSE_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void defense_validate(const Level *level, Problems *problems);
void defense_furnish(Level *level);

#endif
