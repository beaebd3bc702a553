// The world as others read it: in a trace, a result line, a game file or a saved level.
#ifndef LAB_RULES_OBSERVATION_H
#define LAB_RULES_OBSERVATION_H

#include "core/json.h"
#include "engine/world.h"

char lab_terrain(const World *world, Point at);
void lab_observe(const World *world, int seat, Json *json);
uint64_t lab_fingerprint(const World *world);
void lab_report(const World *world, Json *json);
void lab_save(const World *world, Level *level);

#endif
