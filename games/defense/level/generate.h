// The level "random": rock, mud, and one to three spawns.
#ifndef DEFENSE_LEVEL_GENERATE_H
#define DEFENSE_LEVEL_GENERATE_H

#include "engine/level/level.h"

void defense_generate(Level *level, Random *random);
// Its tiles alone.
void defense_generate_ground(Level *level, Random *random, Size size, int spawns);

#endif
