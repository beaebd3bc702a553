#ifndef TICTACTOE_RULES_TICK_H
#define TICTACTOE_RULES_TICK_H

#include "engine/world.h"

void tictactoe_step(World *world);
Seating tictactoe_seating(const World *world);

#endif
