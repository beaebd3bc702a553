// Random levels.
#ifndef LEMMINGS_LEVEL_GENERATE_H
#define LEMMINGS_LEVEL_GENERATE_H

#include "lemmings/rules/plan.h"

// Also gives the plan that the level was built around, which the solver never sees. It lasts as
// long as the level.
void lemmings_design(Level *level, Random *random, LemmingsPlan *plan);
void lemmings_generate(Level *level, Random *random);

#endif
