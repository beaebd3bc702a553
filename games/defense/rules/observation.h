// What a player can see, for the trace and for bots.
#ifndef DEFENSE_RULES_OBSERVATION_H
#define DEFENSE_RULES_OBSERVATION_H

#include "engine/world.h"

char defense_terrain(const World *world, Point at);
void defense_observe(const World *world, int seat, Json *json);
void defense_report(const World *world, Json *json);
uint64_t defense_fingerprint(const World *world);

#endif
