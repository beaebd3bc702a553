#include "defense/brains/architect/architect.h"

#include "defense/brains/architect/salvage.h"
#include "defense/brains/greedy.h"
#include "defense/rules/commands.h"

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

Command defense_architect_choose(Mind *mind, const World *world) {
    const DefenseState *state = world->self;
    DefenseMind *builder = mind->memory;
    Plan *plan = &builder->plan;
    bool changed = plan->map_version != state->map_version;
    if (plan->searches == 0 || (changed && !absorb_towers(plan, state))) {
        builder->motive = MOTIVE_PLANNING;
        defense_plan_maze(plan, state, &mind->random);
    }
    plan->map_version = state->map_version;
    const Tower *idle = defense_find_salvage(builder, state);
    if (!idle || builder->motive == MOTIVE_SWAPPING)
        return defense_greedy_choose(mind, world);
    builder->motive = MOTIVE_SALVAGING;
    return (Command){DEFENSE_SELL, point_of(state->layout.size, idle->tile)};
}
