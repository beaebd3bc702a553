// Near the end, a gun that can hit nothing still to come is worth more as gold.
#ifndef DEFENSE_BRAINS_ARCHITECT_SALVAGE_H
#define DEFENSE_BRAINS_ARCHITECT_SALVAGE_H

#include "defense/brains/mind.h"

// Sells such a gun that is no wall of the plan, if a wave in sight is a danger; otherwise shops.
Command defense_salvage_or_shop(DefenseMind *builder, const DefenseState *state, Budget *budget);

#endif
