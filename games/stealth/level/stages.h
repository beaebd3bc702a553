// The houses of a run, each larger, brighter and better guarded than the last.
#ifndef STEALTH_LEVEL_STAGES_H
#define STEALTH_LEVEL_STAGES_H

#include "engine/level/level.h"

void stealth_generate_stage(Level *level, Random *random, int stage);

#endif
