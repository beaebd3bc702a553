// What a tick and each command do to a colony.
#ifndef LEMMINGS_RULES_H
#define LEMMINGS_RULES_H

#include "engine/world.h"
#include "lemmings/colony.h"

enum {
    LEMMINGS_POST = 1, // `value` is a Skill, or MAKE_URGENT; `option` is the facing
    LEMMINGS_CANCEL,
    LEMMINGS_DISPATCH, // `value` is the DispatchRule
    LEMMINGS_GIVE_UP,
    LEMMINGS_SLOWER,
    LEMMINGS_FASTER,
};

enum { MAKE_URGENT = SKILL_COUNT };

// A level with gems scores this, less the ticks that it took.
enum { QUARRY_PAR = 10000 };

static inline Command lemmings_post(Skill skill, Point at, int facing) {
    return (Command){LEMMINGS_POST, at, (int)skill, facing};
}

// NULL if carried out; otherwise why not, and nothing has changed.
const char *colony_apply(Colony *colony, Command command);
void colony_step(Colony *colony);
// An assigned lemming that has come to its job starts it.
void colony_start_work(Colony *colony, Lemming *worker);

Outcome colony_outcome(const Colony *colony);
int64_t colony_score(const Colony *colony);
// The first broken invariant, or NULL.
const char *colony_audit(const Colony *colony);

#endif
