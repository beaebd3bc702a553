#include "lab/rules/audit.h"

#include "lab/rules/state.h"

const char *lab_audit(const World *world) {
    const Lab *lab = world->self;
    const LabState *state = lab->state;
    const uint8_t *weight = lab->grid.weight;
    if (!weight[state->start] || !weight[state->goal] || !weight[state->walker])
        return "the start, the goal or the walker is in a wall";
    if (lab_shore_parts(lab->tiles, state->start, state->walker))
        return "the walker has crossed a shore";
    if (state->mud != lab_count_mud(&lab->grid))
        return "the count of mud is wrong";
    if (world->now->outcome == OUTCOME_WON && state->walker != state->goal)
        return "the run was won away from the goal";
    return NULL;
}
