// One tick: creeps move and enter, towers fire, and the dead and the sold leave.
#ifndef DEFENSE_RULES_TICK_H
#define DEFENSE_RULES_TICK_H

#include "defense/rules/state.h"

void defense_step(World *world);

#endif
