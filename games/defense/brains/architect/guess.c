#include "defense/brains/architect/guess.h"

#include <string.h>

#include "defense/rules/waves.h"

const Layout *defense_new_standard_layout(const Level *level, Arena *arena) {
    Level *bare = ARENA_NEW(arena, Level);
    Layout *layout = ARENA_NEW(arena, Layout);
    *bare = *level;
    bare->values[DEFENSE_WAVE] = (SettingValue){0};
    defense_read_layout(layout, bare, arena, NULL);
    return layout;
}

static bool are_alike(const Wave *a, const Wave *b) {
    return a->group_count == b->group_count && a->delay_seconds == b->delay_seconds &&
           memcmp(a->groups, b->groups, (size_t)a->group_count * sizeof(Group)) == 0;
}

bool defense_has_seen_only(const Layout *standard, const DefenseState *state) {
    for (int index = 0; index < defense_end_of_waves_in_sight(state); index++)
        if (index == standard->wave_count ||
            !are_alike(&state->layout.waves[index], &standard->waves[index]))
            return false;
    return true;
}

static void copy_position(DefenseState *copy, const DefenseState *real) {
    *copy->siege = *real->siege;
    memcpy(copy->towers, real->towers, (size_t)real->siege->tower_count * sizeof(Tower));
    memcpy(copy->creeps, real->creeps, (size_t)real->siege->creep_count * sizeof(Creep));
    defense_reroute(copy);
}

void defense_open_guess(World *guess, const DefenseState *real, const Layout *standard) {
    bool is_standard = defense_has_seen_only(standard, real);
    int known = is_standard ? standard->wave_count : defense_end_of_waves_in_sight(real);
    world_open(guess, is_standard ? standard->level : real->layout.level, 0);
    DefenseState *state = guess->self;
    state->layout.wave_count = real->layout.wave_count;
    for (int index = known; index < state->layout.wave_count; index++)
        state->layout.waves[index] = state->layout.waves[index - known];
    copy_position(state, real);
}
