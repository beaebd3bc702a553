// The stages of a run: small boards with a few waves, ever stronger and more mixed.
#ifndef DEFENSE_LEVEL_STAGE_H
#define DEFENSE_LEVEL_STAGE_H

#include "engine/level/level.h"

void defense_generate_stage(Level *level, Random *random, int stage);

#endif
