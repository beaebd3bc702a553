// The solver's plan, and the room in which it searches.
#ifndef LEMMINGS_BRAINS_MIND_H
#define LEMMINGS_BRAINS_MIND_H

#include "engine/mind.h"
#include "lemmings/brains/solver/briefing.h"
#include "lemmings/brains/solver/tree.h"

enum { SOLVER_EFFORT = 300000000 };

typedef enum { SOLVER_SEARCHING, SOLVER_SOLVED, SOLVER_STUMPED } SolverState;

typedef struct {
    SolverState state;
    int64_t effort;          // that a search may spend
    int attempts, next_step; // the first is set when the search ends
    bool ran_out;            // of budget, if it is stumped; otherwise it had tried every plan
    LemmingsPlan plan;       // the winner's commands, or else the plan that got furthest
    Verdict verdict;         // on `plan`: how far it got, and where
    Briefing briefing;       // on a winner
    PlanTree *tree;          // from here on is scratch
    Briefing *variant;       // of the briefing, with one errand done differently
    LemmingsState *start;    // the position that was searched
} LemmingsMind;

LemmingsMind *lemmings_mind_new(const Level *level, Arena *plans, Arena *scratch);
// NULL for the idle brain.
void *lemmings_open_mind(Mind *mind, const World *world);

#endif
