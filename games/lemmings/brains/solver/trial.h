// A plan, and how it fares when the real rules play it out.
#ifndef LEMMINGS_BRAINS_SOLVER_TRIAL_H
#define LEMMINGS_BRAINS_SOLVER_TRIAL_H

#include "lemmings/rules/commands.h"
#include "lemmings/rules/future.h"

typedef struct {
    bool sound; // every command was accepted, and the last job was started
    bool won;
    int saved, dead;
    int shortfall;       // how far from a win; 0 at best
    int32_t done_at;     // the tick at which the last work ended
    int32_t gathered_at; // a tick by which all who are left pace up and down; 0 if none do
    uint64_t spending;   // equal for plans that leave the same stock
    uint64_t likeness; // equal if they also take lemmings over the same old ground to the same ends
    uint64_t identity; // equal if they also leave the same cave
} Verdict;

typedef struct {
    Future future;
    const LemmingsState *present;
    Budget *budget;
    Bfs to_exit;      // through anything but steel, water and traps, as if there were no gravity
    int32_t *closest; // for each lemming, the least such distance so far
} Trial;

Trial *trial_new(const Level *level, Arena *arena);
// Sets the position that plans start from, which must not change while they are tried.
void trial_begin(Trial *trial, const LemmingsState *present, Budget *budget);
Verdict trial_run(Trial *trial, const LemmingsPlan *plan);

#endif
