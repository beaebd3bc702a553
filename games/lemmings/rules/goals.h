// The medals, and how a score adds up.
#ifndef LEMMINGS_RULES_GOALS_H
#define LEMMINGS_RULES_GOALS_H

#include "engine/goals.h"

extern const Goals lemmings_goals;

#endif
