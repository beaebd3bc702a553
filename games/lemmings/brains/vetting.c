// A draft is thrown away if the solver finds a shortcut in it, or no win in a short search, so that
// a player waits for neither a cave nor a hint. Nothing carries over from one cave to the next,
// since spare stock would undo a puzzle.
#include "lemmings/brains/vetting.h"

#include "lemmings/brains/solver/solver.h"
#include "lemmings/level/stage.h"

enum { VETTING_EFFORT = 20000000 };

static bool takes_every_job(const Level *level, int stage, Budget *budget) {
    Arena arena = {0};
    LemmingsMind *solver = lemmings_mind_new(level, &arena, &arena);
    solver->effort = VETTING_EFFORT;
    solver_search(solver, colony_new(level, &arena, &arena), budget);
    bool is_sound =
        solver->state == SOLVER_SOLVED && solver->briefing.count == lemmings_stage_jobs(stage);
    arena_free(&arena);
    return is_sound;
}

const RunRules lemmings_run = {
    .stage_name = "cave", .generate = lemmings_draft_stage, .vet = takes_every_job};
