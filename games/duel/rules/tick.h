// A round: both take their next turn and move.
#ifndef DUEL_RULES_TICK_H
#define DUEL_RULES_TICK_H

#include "engine/world.h"

void duel_step(World *world);

#endif
