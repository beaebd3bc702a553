#include "defense/rules/audit.h"

static const char *audit_creeps(const DefenseState *state) {
    for (int index = 0; index < state->siege->creep_count; index++) {
        const Creep *creep = &state->creeps[index];
        if (creep->health <= 0 || creep->health > creep->full_health)
            return "a creep's health is out of range";
        if (state->grids[defense_gait(creep)].weight[creep->tile] == GRID_BLOCKED)
            return "a creep is inside a tower or a rock";
        if (flow_field_direction(defense_field_of(state, creep), creep->tile) == NO_DIRECTION)
            return "a creep is stranded";
    }
    return NULL;
}

const char *defense_audit(const World *world) {
    const DefenseState *state = world->self;
    const Siege *siege = state->siege;
    int64_t gold = defense_income(state) - siege->written_off;
    for (int index = 0; index < siege->tower_count; index++) {
        const Tower *tower = &state->towers[index];
        if (!defense_is_site(&state->layout, tower->tile) || state->tower_at[tower->tile] != index)
            return "a tower is out of place";
        gold -= defense_worth(tower->kind, tower->rank);
    }
    if (gold != siege->gold || gold < 0)
        return "the gold does not add up";
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (state->layout.walked[destination] &&
            defense_is_sealed(&state->layout, state->fields[GAIT_WALK][destination]))
            return "a spawn is sealed off";
    return audit_creeps(state);
}
