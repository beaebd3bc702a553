// One turn of one action. Any action may stand anywhere in a mind, so each fails if the guard lacks
// what it needs.
#ifndef STEALTH_AGENTS_DEEDS_ATTEMPT_H
#define STEALTH_AGENTS_DEEDS_ATTEMPT_H

#include "stealth/rules/state.h"

typedef struct {
    Actor actor;
    const Deed *deed;
    int node;
    int ticks; // that it has been running
    // The action may change these two, to say what it did and where.
    Doing doing;
    Point mark;
} Attempt;

// Marks the place of a fact; false if he does not know it.
static inline bool attempt_recalls(Attempt *attempt, Fact fact) {
    if (guard_knows(attempt->actor.guard, fact))
        attempt->mark = guard_recall(attempt->actor.game, attempt->actor.guard, fact);
    return guard_knows(attempt->actor.guard, fact);
}

static inline BehaviourStatus attempt_lasts(const Attempt *attempt, int ticks) {
    return attempt->ticks >= ticks ? BEHAVIOUR_SUCCESS : BEHAVIOUR_RUNNING;
}

#endif
