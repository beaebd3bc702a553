// The clock of a run, and its end.
#ifndef LAB_RULES_TICK_H
#define LAB_RULES_TICK_H

#include "engine/world.h"

void lab_step(World *world);
void lab_notice_arrival(World *world);

#endif
