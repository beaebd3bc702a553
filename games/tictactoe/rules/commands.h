#ifndef TICTACTOE_RULES_COMMANDS_H
#define TICTACTOE_RULES_COMMANDS_H

#include "engine/world.h"

enum { ACTION_PLACE = 1, ACTION_OPPONENT, ACTION_SIDE };

const char *tictactoe_apply(World *world, Command command);

#endif
