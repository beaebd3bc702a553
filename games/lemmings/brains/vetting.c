// A draft is thrown away if the solver finds a shortcut in it, or no win in a short search, so that
// a player waits for neither a cave nor a hint. Nothing carries over from one cave to the next,
// since spare stock would undo a puzzle.
#include "lemmings/brains/vetting.h"

#include "lemmings/brains/solver/solver.h"
#include "lemmings/level/stage.h"

enum { VETTING_EFFORT = 20000000, MOST_DRAFTS = 20 };

static bool takes_every_job(const Level *level, int jobs) {
    Arena arena = {0};
    Budget budget = {0};
    LemmingsMind *solver = lemmings_mind_new(level, &arena, &arena);
    solver->effort = VETTING_EFFORT;
    solver_search(solver, colony_new(level, &arena, &arena), &budget);
    bool is_sound = solver->state == SOLVER_SOLVED && solver->briefing.count == jobs;
    arena_free(&arena);
    return is_sound;
}

static void generate(Level *level, Random *random, int stage) {
    for (int draft = 0; draft < MOST_DRAFTS; draft++)
        if (takes_every_job(level, lemmings_draft_stage(level, random, stage)))
            return;
}

const RunRules lemmings_run = {.stage_name = "cave", .generate = generate};
