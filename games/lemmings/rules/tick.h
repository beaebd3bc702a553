// What a tick does.
#ifndef LEMMINGS_RULES_TICK_H
#define LEMMINGS_RULES_TICK_H

#include "lemmings/rules/state.h"

void colony_step(LemmingsState *colony);
void lemmings_step(World *world);

#endif
