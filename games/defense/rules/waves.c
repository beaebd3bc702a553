#include "defense/rules/waves.h"

enum { LONGEST_WAVE_TICKS = 200 };

bool defense_is_releasing(const DefenseState *state) {
    const Siege *siege = state->siege;
    const Layout *layout = &state->layout;
    return siege->waves_called > 0 &&
           siege->released < layout->waves[(siege->waves_called - 1) % layout->wave_count].count;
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
    Siege *siege = ((DefenseState *)world->self)->siege;
    siege->waves_called++;
    siege->wave_ticks = siege->released = 0;
    siege->break_ticks = BREAK_TICKS;
    world->now->waiting = false;
}

int defense_wave_ticks(Wave wave) {
    return min_int((wave.count - 1) * defense_creeps[wave.kind].gap_ticks, LONGEST_WAVE_TICKS);
}

// The spawns take turns. While the board is as full as it may be, the rest of the wave waits.
static void release_creeps(DefenseState *state) {
    Siege *siege = state->siege;
    const TileList *spawns = &state->layout.spawns;
    Wave wave = defense_wave(&state->layout, siege->waves_called - 1);
    int span = defense_wave_ticks(wave);
    int due =
        siege->wave_ticks >= span ? wave.count : 1 + (wave.count - 1) * siege->wave_ticks++ / span;
    for (; siege->released < due && siege->creep_count < state->creep_capacity; siege->released++) {
        state->creeps[siege->creep_count++] = (Creep){
            .id = siege->next_id,
            .tile = spawns->tiles[siege->next_id % spawns->count],
            .health = wave.health,
            .full_health = wave.health,
            .bounty = wave.bounty,
            .destination = (int16_t)wave.destination,
            .kind = (uint8_t)wave.kind,
        };
        siege->next_id++;
        siege->quiet_ticks = 0;
    }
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
        int destination = layout->waves[index % layout->wave_count].destination;
        if (layout->walked[destination])
            return destination;
    }
    return ANY_GOAL;
}

int defense_present_route(const DefenseState *state) {
    return defense_shortest_route(&state->layout,
                                  state->fields[GAIT_WALK][defense_walkers_destination(state)]);
}
