// The medals, the parts of the score, and when a draw will do.
#ifndef TICTACTOE_RULES_GOALS_H
#define TICTACTOE_RULES_GOALS_H

#include "engine/goals.h"

extern const Goals tictactoe_goals;

#endif
