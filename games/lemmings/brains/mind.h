// The solver's plan, and the room in which it searches.
#ifndef LEMMINGS_BRAINS_MIND_H
#define LEMMINGS_BRAINS_MIND_H

#include "ai/best_first.h"
#include "engine/mind.h"
#include "lemmings/brains/solver/briefing.h"
#include "lemmings/brains/solver/sites.h"
#include "lemmings/brains/solver/trial.h"

enum { MAX_PLANS = 1 << 16, PLAN_BUCKETS = 1 << 16 };

typedef enum { SOLVER_SEARCHING, SOLVER_SOLVED, SOLVER_STUMPED } SolverState;

typedef enum {
    CHANGE_ADD,      // a step, at the end
    CHANGE_POSTPONE, // step `index` gives way to a later one, at the end
    CHANGE_NUDGE,    // step `index` gives way to one beside it
} Change;

// A plan, as a change to its parent's.
typedef struct {
    PlanStep step;
    Change change;
    int32_t index;
    uint16_t spending, likeness; // its verdict's, as buckets
} Revision;

typedef struct {
    BestFirst search;
    Revision revisions[MAX_PLANS]; // one for each node
    uint16_t spending_uses[PLAN_BUCKETS], likeness_uses[PLAN_BUCKETS];
    Command ideas[MAX_IDEAS];
    LemmingsPlan attempt; // the one being tried
} PlanTree;

// Told of each plan that is extended, with no revision, and of each that is tried.
typedef void SolverWatch(void *watcher, int node, const Revision *revision, Verdict verdict);

typedef struct {
    SolverState state;
    int attempts, next_step;
    LemmingsPlan plan; // the winner, or else the best so far
    Verdict verdict;   // on `plan`
    Briefing briefing; // on a winner
    PlanTree *tree;    // from here on is scratch
    Trial *trial;
    LemmingsState *start; // the position that was searched
    SolverWatch *watch;   // optional
    void *watcher;
} LemmingsMind;

LemmingsMind *lemmings_mind_new(const Level *level, Arena *plans, Arena *scratch);
// NULL for the idle brain.
void *lemmings_open_mind(Mind *mind, const World *world);

#endif
