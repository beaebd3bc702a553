// The dispatcher's past decisions, made again on a copy of the colony with the cave as it was.
// Each is false if the cave has since changed too much.
#ifndef LEMMINGS_AGENTS_RERUN_H
#define LEMMINGS_AGENTS_RERUN_H

#include "lemmings/rules/state.h"

typedef struct {
    int pairs, steps;
} RoundTotal;

// Leaves in `past` the flood that found a worker, or that finds none for a vacancy.
bool rerun_flood(LemmingsState *past, const LemmingsState *colony, const Hire *hire);
// The round in the minutes, by any rule. Its candidates become the only lemmings of `past`, and
// its openings the only jobs, both in their order.
bool rerun_round(LemmingsState *past, const LemmingsState *colony, DispatchRule rule);
RoundTotal rerun_total(const LemmingsState *past);

// The lemming most recently chosen by a search, or NOBODY.
int rerun_last_searched(const LemmingsState *colony);
// A stand-in for a job that has no worker, whose flood goes as far as it can.
Hire rerun_vacancy(const LemmingsState *colony, const Job *job);

#endif
