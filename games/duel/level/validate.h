// What makes an arena fit to play in.
#ifndef DUEL_LEVEL_VALIDATE_H
#define DUEL_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void duel_furnish(Level *level);
void duel_validate(const Level *level, Problems *problems);

#endif
