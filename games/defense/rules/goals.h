// The medals, and how a score adds up.
#ifndef DEFENSE_RULES_GOALS_H
#define DEFENSE_RULES_GOALS_H

#include "engine/goals.h"

extern const Goals defense_goals;

#endif
