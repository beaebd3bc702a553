// A winning plan, explained: its jobs in the order in which they start, who takes each, and what
// goes wrong when the real rules play the plan without it.
#ifndef LEMMINGS_BRAINS_SOLVER_BRIEFING_H
#define LEMMINGS_BRAINS_SOLVER_BRIEFING_H

#include "lemmings/brains/solver/trial.h"

enum { NOT_EVER = INT32_MAX };

typedef enum {
    LOSS_NONE,    // the plan wins all the same
    LOSS_LIVES,   // `count` more meet the `end`, which may be only pacing; one of them `at`
    LOSS_GEMS,    // `count` are left
    LOSS_UNKNOWN, // the trial ran out of time
} LossKind;

typedef struct {
    LossKind kind;
    int count, end;
    Point at;
    bool is_the_worker; // the one `at`
    int drop;           // the tiles that it falls through, if that is its end
    int unreached;      // the first later errand that nobody gets to, counted from 1; or 0
} Loss;

typedef struct {
    Job job;
    int step;                        // of the plan; NO_STEP for a job that was posted already
    bool is_posted;                  // so far in a rehearsal
    int32_t started_at, finished_at; // the first ticks at which that can be seen, or NOT_EVER
    int worker;
    Hire hire;
    bool must_wait; // the plan loses if it is posted at once
    Loss loss;      // without it
} Errand;

typedef struct {
    Errand *errands;
    int count;
} Briefing;

// An empty one, with room for all of the level's stock.
Briefing briefing_new(const Level *level, Arena *arena);
// The plan has no standing orders. `varied` is room to work in.
void briefing_write(Briefing *briefing, Briefing *varied, Trial *trial, const LemmingsPlan *plan);

#endif
