// What a player can see, and what a result line adds.
#ifndef LEMMINGS_RULES_OBSERVATION_H
#define LEMMINGS_RULES_OBSERVATION_H

#include "core/json.h"
#include "engine/world.h"

char lemmings_terrain(const World *world, Point at);
void lemmings_observe(const World *world, int seat, Json *json);
uint64_t lemmings_fingerprint(const World *world);
void lemmings_report(const World *world, Json *json);

#endif
