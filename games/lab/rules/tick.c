#include "lab/rules/tick.h"

#include "ai/astar.h"
#include "lab/rules/state.h"

enum { BEST_SCORE = 1000 };

void lab_notice_arrival(World *world) {
    const Lab *lab = world->self;
    const LabState *state = lab->state;
    if (state->walker != state->goal)
        return;
    Cost direct = astar_estimate(point_of(lab->grid.size, state->start),
                                 point_of(lab->grid.size, state->goal), EIGHT_WAYS);
    world->now->score = state->run.walked ? BEST_SCORE * direct / state->run.walked : BEST_SCORE;
    world->now->outcome = OUTCOME_WON;
}

void lab_step(World *world) {
    LabState *state = ((Lab *)world->self)->state;
    state->run.ticks += state->run.ticks < INT32_MAX;
    lab_notice_arrival(world); // it may have started on the goal
}
