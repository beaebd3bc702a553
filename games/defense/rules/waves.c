#include "defense/rules/waves.h"

#include <string.h>

enum { LONGEST_WAVE_TICKS = 200 };

// As the level has it, with no health or bounty worked out.
static const Wave *listed_wave(const Layout *layout, int index) {
    return &layout->waves[index % layout->wave_count];
}

bool defense_is_releasing(const DefenseState *state) {
    const Siege *siege = state->siege;
    if (siege->waves_called == 0)
        return false;
    const Wave *wave = listed_wave(&state->layout, siege->waves_called - 1);
    for (int index = 0; index < wave->group_count; index++)
        if (siege->released[index] < wave->groups[index].count)
            return true;
    return false;
}

bool defense_is_fighting(const DefenseState *state) {
    return state->siege->creep_count > 0 || defense_is_releasing(state);
}

int defense_first_wave_in_sight(const DefenseState *state) {
    return state->siege->waves_called - defense_is_fighting(state);
}

int defense_end_of_waves_in_sight(const DefenseState *state) {
    int next = state->siege->waves_called, end = next + PREVIEW_WAVES;
    return state->siege->endless ? end : clamp_int(state->layout.wave_count, next, end);
}

bool defense_has_next_wave(const DefenseState *state) {
    return state->siege->waves_called < defense_end_of_waves_in_sight(state);
}

bool defense_can_call(const DefenseState *state) {
    return !defense_is_releasing(state) && defense_has_next_wave(state);
}

int defense_call_bonus(const DefenseState *state) {
    return state->siege->break_ticks / (3 * TICKS_PER_SECOND);
}

void defense_start_wave(World *world) {
    const DefenseState *state = world->self;
    Siege *siege = state->siege;
    siege->waves_called++;
    siege->wave_ticks = 0;
    memset(siege->released, 0, sizeof siege->released);
    siege->break_ticks =
        TICKS_PER_SECOND * listed_wave(&state->layout, siege->waves_called)->delay_seconds;
    world->now->waiting = false;
}

int defense_group_ticks(Group group) {
    return min_int((group.count - 1) * defense_creeps[group.kind].gap_ticks, LONGEST_WAVE_TICKS);
}

// The spawns take turns. While the board is as full as it may be, the rest of the group waits.
static void release_group(DefenseState *state, Group group, int32_t *released) {
    Siege *siege = state->siege;
    const TileList *spawns = &state->layout.spawns;
    int span = defense_group_ticks(group);
    int due =
        siege->wave_ticks >= span ? group.count : 1 + (group.count - 1) * siege->wave_ticks / span;
    for (; *released < due && siege->creep_count < state->creep_capacity; ++*released) {
        state->creeps[siege->creep_count++] = (Creep){
            .id = siege->next_id,
            .tile = spawns->tiles[siege->next_id % spawns->count],
            .health = group.health,
            .full_health = group.health,
            .bounty = group.bounty,
            .destination = (int16_t)group.destination,
            .kind = (uint8_t)group.kind,
            .wave = siege->waves_called - 1,
        };
        siege->next_id++;
        siege->quiet_ticks = 0;
    }
}

static void release_creeps(DefenseState *state) {
    Siege *siege = state->siege;
    Wave wave = defense_wave(&state->layout, siege->waves_called - 1);
    for (int index = 0; index < wave.group_count; index++)
        release_group(state, wave.groups[index], &siege->released[index]);
    siege->wave_ticks = min_int(siege->wave_ticks + 1, LONGEST_WAVE_TICKS);
}

void defense_run_waves(World *world) {
    DefenseState *state = world->self;
    if (defense_can_call(state) && --state->siege->break_ticks <= 0)
        defense_start_wave(world);
    if (defense_is_releasing(state))
        release_creeps(state);
}

int defense_walkers_destination(const DefenseState *state) {
    const Layout *layout = &state->layout;
    int first = defense_first_wave_in_sight(state);
    for (int index = first; index < first + layout->wave_count; index++) {
        const Wave *wave = listed_wave(layout, index);
        for (const Group *group = wave->groups; group < wave->groups + wave->group_count; group++)
            if (layout->walked[group->destination])
                return group->destination;
    }
    return ANY_GOAL;
}

int defense_present_route(const DefenseState *state) {
    return defense_shortest_route(&state->layout,
                                  state->fields[GAIT_WALK][defense_walkers_destination(state)]);
}
