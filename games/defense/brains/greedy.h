// Buys whatever removes the most risk for its price, or saves for it.
#ifndef DEFENSE_BRAINS_GREEDY_H
#define DEFENSE_BRAINS_GREEDY_H

#include "defense/brains/mind.h"

// Follows the builder's plan, which for the greedy brain is empty.
Command defense_shop(DefenseMind *builder, const DefenseState *state, Budget *budget);
// For when someone else has played: the gold from the sale may be gone.
void defense_drop_broken_swap(DefenseMind *builder, const DefenseState *state);
Command defense_greedy_choose(Mind *mind, const World *world);

#endif
