// What the autopilot will do next and why, from what it noted when it made its plan.
#ifndef STEALTH_VIEW_PLAN_WORDS_H
#define STEALTH_VIEW_PLAN_WORDS_H

#include "stealth/brains/mind.h"
#include "stealth/view/telling.h"

// The mind must have decided.
Telling stealth_tell_plan(const Mind *mind, const StealthState *game);
// How many steps from this one on are alike: the same wait, or the same way at the same gait.
int stealth_count_alike(const Plan *plan, int first);
// "sneak", "run", "wait", "throw" or "knock out".
const char *stealth_step_verb(const PlanStep *step);
// Adds, say, "1 wound, 2 stones and 9 turns".
void stealth_tell_bill(Telling *telling, Bill bill);

#endif
