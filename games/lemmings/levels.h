// Checking levels, and making them.
#ifndef LEMMINGS_LEVELS_H
#define LEMMINGS_LEVELS_H

#include "lemmings/trial.h"

void lemmings_validate(const Level *level, Problems *problems);
// A sandbox: a hatch, a floor, an exit and plenty of every skill.
void lemmings_furnish(Level *level);
// Also gives the plan that the level was built around, which the solver never sees.
void lemmings_design(Level *level, Random *random, LemmingsPlan *plan);
void lemmings_generate(Level *level, Random *random);

#endif
