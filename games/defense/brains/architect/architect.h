// Plans a maze, rehearses it, and then shops as the greedy brain does, with its walls among the
// offers.
#ifndef DEFENSE_BRAINS_ARCHITECT_ARCHITECT_H
#define DEFENSE_BRAINS_ARCHITECT_ARCHITECT_H

#include "defense/brains/mind.h"

Command defense_architect_choose(Mind *mind, const World *world);

#endif
