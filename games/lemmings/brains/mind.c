#include "lemmings/brains/mind.h"

LemmingsMind *lemmings_mind_new(const Level *level, Arena *plans, Arena *scratch) {
    LemmingsMind *solver = ARENA_NEW(plans, LemmingsMind);
    solver->effort = SOLVER_EFFORT;
    solver->plan = plan_new(level, plans);
    solver->briefing = briefing_new(level, plans);
    solver->tree = tree_new(level, scratch);
    solver->variant = ARENA_NEW(scratch, Briefing);
    *solver->variant = briefing_new(level, scratch);
    solver->start = colony_new(level, scratch, scratch);
    return solver;
}

void *lemmings_open_mind(Mind *mind, const World *world) {
    if (mind->brain->choose == mind_do_nothing)
        return NULL;
    return lemmings_mind_new(world->level, &mind->plans, &mind->scratch);
}
