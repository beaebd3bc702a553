// Buys whatever removes the most risk for its price, or saves for it.
#ifndef DEFENSE_BRAINS_GREEDY_H
#define DEFENSE_BRAINS_GREEDY_H

#include "defense/brains/mind.h"

Command defense_greedy_choose(Mind *mind, const World *world);

#endif
