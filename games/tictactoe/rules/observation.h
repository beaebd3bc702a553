#ifndef TICTACTOE_RULES_OBSERVATION_H
#define TICTACTOE_RULES_OBSERVATION_H

#include "engine/world.h"

char tictactoe_terrain(const World *world, Point at);
void tictactoe_observe(const World *world, int seat, Json *json);
void tictactoe_report(const World *world, Json *json);

#endif
