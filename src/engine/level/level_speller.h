// Writes a level that depends on nothing else: every setting has its value, default or not, and the
// shipped blocks that it names stand above its own.
#ifndef ENGINE_LEVEL_LEVEL_SPELLER_H
#define ENGINE_LEVEL_LEVEL_SPELLER_H

#include "engine/level/level.h"

void level_spell_out(const Level *level, FILE *out);

#endif
