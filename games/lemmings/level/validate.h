// Checking a level, and furnishing an empty one.
#ifndef LEMMINGS_LEVEL_VALIDATE_H
#define LEMMINGS_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void lemmings_validate(const Level *level, Problems *problems);
// Levels with gems are in their second, which counts the steps walked. Each redrawing adds one.
int lemmings_scoring_edition(const Level *level);
// With no `save` line, all must get home.
void lemmings_spell_out(Level *level);
// A sandbox: a hatch, a floor, an exit and plenty of every skill.
void lemmings_furnish(Level *level);

#endif
