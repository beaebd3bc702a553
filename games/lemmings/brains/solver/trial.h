// A plan, and how it fares when the real rules play it out.
#ifndef LEMMINGS_BRAINS_SOLVER_TRIAL_H
#define LEMMINGS_BRAINS_SOLVER_TRIAL_H

#include "lemmings/rules/future.h"
#include "lemmings/rules/plan.h"

enum { NO_STEP = -1, TRIAL_FAR = 1000 };

typedef struct {
    bool sound; // every command was accepted, and the newest job was started
    bool won;
    int saved, dead;
    int shortfall;   // how far from a win; 0 at best
    int distance;    // the least that any lemming stood from an exit, or TRIAL_FAR if none stood
    Point nearest;   // where that was
    int32_t done_at; // the tick at which the last work ended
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
    int distance;     // the least of those, and where it was
    Point nearest;
    LemmingsPlan script; // the commands that the latest plan came to, as keys would send them
} Trial;

Trial *trial_new(const Level *level, Arena *arena);
// Sets the position that plans start from, which must not change while they are tried.
void trial_begin(Trial *trial, const LemmingsState *present, Budget *budget);
// `newest` is the step that has to come to something, or NO_STEP.
Verdict trial_run(Trial *trial, const LemmingsPlan *plan, int newest);

static inline bool verdict_beats(Verdict verdict, Verdict other) {
    return verdict.won || (verdict.sound && verdict.shortfall < other.shortfall);
}

static inline bool verdict_is_near_miss(Verdict verdict) {
    return verdict.saved > 0 && verdict.dead > 0;
}

#endif
