#include "defense/brains/architect/salvage.h"

#include "defense/brains/greedy.h"
#include "defense/rules/commands.h"

enum { SAFE_COVER_PERCENT = 200 };

static bool is_in_danger(const Threats *threats) {
    for (int index = 0; index < threats->count; index++)
        if (threats->waves[index].cover_percent < SAFE_COVER_PERCENT)
            return true;
    return false;
}

static bool has_prey(const DefenseState *state, TowerKind kind) {
    for (int index = 0; index < state->siege->creep_count; index++)
        if (defense_damage(kind, 0, state->creeps[index].kind) > 0)
            return true;
    int first = state->siege->waves_called - defense_is_releasing(state);
    for (int index = first; index < defense_end_of_waves_in_sight(state); index++) {
        Wave wave = defense_wave(&state->layout, index);
        for (int group = 0; group < wave.group_count; group++)
            if (defense_damage(kind, 0, wave.groups[group].kind) > 0)
                return true;
    }
    return false;
}

static bool is_scheduled(const Schedule *schedule, Tile tile) {
    for (int index = 0; index < schedule->count; index++)
        if (schedule->stages[index].tile == tile)
            return true;
    return false;
}

static const Tower *find_salvage(const DefenseMind *builder, const DefenseState *state) {
    const Siege *siege = state->siege;
    bool sees_the_end =
        !siege->endless && defense_end_of_waves_in_sight(state) >= state->layout.wave_count;
    if (!sees_the_end || !is_in_danger(&builder->purchases.threats))
        return NULL;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        if (has_prey(state, kind))
            continue;
        for (const Tower *tower = state->towers; tower < state->towers + siege->tower_count;
             tower++)
            if (tower->kind == kind && tower->sale_ticks == 0 &&
                !is_scheduled(&builder->plan.schedule, tower->tile))
                return tower;
    }
    return NULL;
}

Command defense_salvage_or_shop(DefenseMind *builder, const DefenseState *state, Budget *budget) {
    const Tower *idle = find_salvage(builder, state);
    if (!idle || builder->motive == MOTIVE_SWAPPING)
        return defense_shop(builder, state, budget);
    builder->motive = MOTIVE_SALVAGING;
    return (Command){DEFENSE_SELL, point_of(state->layout.size, idle->tile)};
}
