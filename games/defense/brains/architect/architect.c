#include "defense/brains/architect/architect.h"

#include "defense/brains/architect/review.h"
#include "defense/brains/architect/salvage.h"
#include "defense/brains/greedy.h"

// Takes new towers into the plan. False if one of them blocks its routes.
static bool absorb_towers(Plan *plan, const DefenseState *state) {
    for (int index = 0; index < state->siege->tower_count; index++) {
        Tile tile = state->towers[index].tile;
        if (plan->grid.weight[tile] == GRID_BLOCKED || plan->condemned[tile])
            continue;
        if (plan->routes[tile])
            return false;
        grid_set(&plan->grid, tile, GRID_BLOCKED);
    }
    return true;
}

// A maze that has been set aside is left as it is until the next review.
static void update_plan(Mind *mind, const DefenseState *state) {
    DefenseMind *builder = mind->memory;
    Plan *plan = &builder->plan;
    bool is_due = builder->motive != MOTIVE_SWAPPING && defense_is_review_due(builder, state);
    bool checks = plan->map_version != state->map_version && (is_due || plan->zeal != ZEAL_NONE);
    if (plan->searches == 0 || (checks && !absorb_towers(plan, state))) {
        builder->motive = MOTIVE_PLANNING;
        defense_plan_maze(plan, state, &mind->random);
        is_due = true;
    }
    if (checks)
        plan->map_version = state->map_version;
    if (is_due && !mind->budget.cancelled) {
        builder->motive = MOTIVE_REHEARSING;
        defense_review_plan(builder, state, &mind->budget);
    }
}

Command defense_architect_choose(Mind *mind, const World *world) {
    DefenseMind *builder = mind->memory;
    if (mind->interrupted) {
        defense_drop_broken_swap(builder, world->self);
        builder->review.is_stale = true;
    }
    update_plan(mind, world->self);
    return defense_salvage_or_shop(builder, world->self, &mind->budget);
}
