// The caves of a run.
#ifndef LEMMINGS_LEVEL_STAGE_H
#define LEMMINGS_LEVEL_STAGE_H

#include "engine/level/level.h"

// How many jobs a cave of that stage is built around.
int lemmings_stage_jobs(int stage);
void lemmings_draft_stage(Level *level, Random *random, int stage);

#endif
