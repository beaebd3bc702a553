// The solver: a best-first search over plans, each a small change to one tried before.
#ifndef LEMMINGS_SOLVER_H
#define LEMMINGS_SOLVER_H

#include "engine/mind.h"
#include "lemmings/trial.h"

typedef enum { SOLVER_FRESH, SOLVER_SEARCHING, SOLVER_SOLVED, SOLVER_STUMPED } SolverState;

typedef struct PlanTree PlanTree;

typedef struct {
    SolverState state;
    int attempts;
    LemmingsPlan attempt; // the one being tried
    LemmingsPlan plan;    // the winner, or else the best so far
    Verdict verdict;      // on `plan`
    int next_step;
    Trial trial;
    PlanTree *tree;
} LemmingsSolver;

LemmingsSolver *lemmings_solver_new(const Level *level, Arena *arena);
Command lemmings_solver_choose(Mind *mind, const World *world);

#endif
