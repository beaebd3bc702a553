// Random arenas. Each is the same when turned upside down, so neither start is the better.
#ifndef DUEL_LEVEL_GENERATE_H
#define DUEL_LEVEL_GENERATE_H

#include "engine/level/level.h"

void duel_generate(Level *level, Random *random);

#endif
