// The medals, and how a score adds up.
#ifndef SNAKE_RULES_GOALS_H
#define SNAKE_RULES_GOALS_H

#include "engine/goals.h"

extern const Goals snake_goals;

#endif
