// What makes a level playable.
#ifndef STEALTH_LEVEL_VALIDATE_H
#define STEALTH_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void stealth_validate(const Level *level, Problems *problems);
void stealth_spell_out(Level *level);
void stealth_furnish(Level *level);

#endif
