// Follows walls.
#ifndef DUEL_BRAINS_HUGGER_H
#define DUEL_BRAINS_HUGGER_H

#include "engine/mind.h"

Command duel_choose_hugger(Mind *mind, const World *world);

#endif
