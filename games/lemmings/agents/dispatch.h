// The dispatcher: it finds a worker for each open job, by one of three rules.
#ifndef LEMMINGS_AGENTS_DISPATCH_H
#define LEMMINGS_AGENTS_DISPATCH_H

#include "lemmings/rules/state.h"

// Under `optimal`, a posted job that has waited this long goes ahead of cheaper ones.
enum { DISPATCH_PATIENCE_TICKS = 40 };

// In the order of DispatchRule, then NULL.
extern const char *const dispatch_rule_names[];

// Gives out every job that can be given out. Costs nothing unless something has changed.
void dispatch_jobs(LemmingsState *colony);
// Floods from an assigned worker's job to give it a fresh route; false if there is none. The
// worker must not be falling.
bool dispatch_reroute(LemmingsState *colony, Lemming *worker);
// Makes a lemming the job's worker without any search.
void dispatch_appoint(LemmingsState *colony, Job *job, Lemming *worker, int reason);

#endif
