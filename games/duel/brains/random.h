// Any way that is not a crash.
#ifndef DUEL_BRAINS_RANDOM_H
#define DUEL_BRAINS_RANDOM_H

#include "engine/mind.h"

Command duel_choose_random(Mind *mind, const World *world);

#endif
