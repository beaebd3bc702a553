// A game file holds no plans, only when the autopilot last began afresh and its dice then. By
// thinking that stint over again, it gets its plan back and goes on as if it had never stopped.
#ifndef ENGINE_RECORD_LOST_PLAN_H
#define ENGINE_RECORD_LOST_PLAN_H

#include "engine/match.h"

// Call before the autopilot plays a tick. It does nothing but once, at the end of a history that
// came from a file. A stint that takes over three seconds, or that the brain would no longer play,
// is given up, and the autopilot makes a new plan.
void lost_plan_recover(Match *match);

#endif
