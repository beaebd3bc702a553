// A lemming at its job, and the ends that it may meet.
#ifndef LEMMINGS_RULES_WORK_H
#define LEMMINGS_RULES_WORK_H

#include "lemmings/rules/state.h"

// An assigned lemming that has come to its job starts it.
void colony_start_work(LemmingsState *colony, Lemming *worker);
// One tick of it.
void colony_work(LemmingsState *colony, Lemming *worker);
// Takes one that has just moved out of the game, if it is home or dead.
void colony_meet_fate(LemmingsState *colony, Lemming *lemming);

#endif
