// The game as a bot or a script sees it.
#ifndef SNAKE_RULES_OBSERVATION_H
#define SNAKE_RULES_OBSERVATION_H

#include "core/json.h"
#include "engine/world.h"

char snake_terrain(const World *world, Point at);
void snake_observe(const World *world, int seat, Json *json);
void snake_report(const World *world, Json *json);
uint64_t snake_fingerprint(const World *world);

#endif
