// A game file holds no plans. The autopilot gets its own back by thinking its moves over again, and
// goes on as if it had never stopped.
#ifndef ENGINE_RECORD_LOST_PLAN_H
#define ENGINE_RECORD_LOST_PLAN_H

#include "engine/match.h"

// Call before the autopilot thinks. It does nothing but once, at the end of a history that came
// from a file. Some brains keep part of a plan while a person plays, so it tries the whole game
// first, and then only the last stint. A try that takes over three seconds, or that ends anywhere
// but here, is given up; after both, the autopilot makes a new plan.
void lost_plan_recover(Match *match);
// Whether that call would do anything.
bool lost_plan_is_due(const Match *match);

#endif
