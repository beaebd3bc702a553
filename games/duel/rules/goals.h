// The medals, and how a score adds up.
#ifndef DUEL_RULES_GOALS_H
#define DUEL_RULES_GOALS_H

#include "engine/goals.h"

extern const Goals duel_goals;

#endif
