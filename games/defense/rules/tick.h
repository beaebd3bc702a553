// One tick: creeps move and enter, towers fire, and the dead and the sold leave.
#ifndef DEFENSE_RULES_TICK_H
#define DEFENSE_RULES_TICK_H

#include "defense/rules/state.h"

void defense_step(World *world);
// INT_MAX if no creep has got through.
int defense_ticks_since_leak(const World *world);
bool defense_startles(const World *world);

#endif
