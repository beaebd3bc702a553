// What a seat can see, for bots and traces. The other's waiting turns are no part of it.
#ifndef DUEL_RULES_OBSERVATION_H
#define DUEL_RULES_OBSERVATION_H

#include "engine/world.h"

char duel_terrain(const World *world, Point at);
void duel_observe(const World *world, int seat, Json *json);
uint64_t duel_fingerprint(const World *world);

#endif
