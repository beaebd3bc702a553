#include "lemmings/brains/mind.h"

void *lemmings_open_mind(Mind *mind, const World *world) {
    if (mind->brain->choose == mind_do_nothing)
        return NULL;
    LemmingsMind *solver = ARENA_NEW(&mind->plans, LemmingsMind);
    solver->tree = ARENA_NEW(&mind->scratch, PlanTree);
    best_first_init(&solver->tree->search, MAX_PLANS, &mind->scratch);
    solver->trial = trial_new(world->level, &mind->scratch);
    return solver;
}
