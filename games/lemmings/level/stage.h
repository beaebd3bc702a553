// The caves of a run.
#ifndef LEMMINGS_LEVEL_STAGE_H
#define LEMMINGS_LEVEL_STAGE_H

#include "engine/level/level.h"

// Returns how many jobs it was built to need.
int lemmings_draft_stage(Level *level, Random *random, int stage);

#endif
