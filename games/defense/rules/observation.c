#include "defense/rules/observation.h"

#include "core/hash.h"
#include "defense/rules/commands.h"
#include "defense/rules/waves.h"

char defense_terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe_tower(const DefenseState *state, const Tower *tower, Json *json) {
    json_begin_object(json, NULL);
    json_point(json, "at", point_of(state->layout.size, tower->tile));
    json_text(json, "kind", defense_tower_names[tower->kind]);
    json_integer(json, "rank", tower->rank + 1);
    json_text(json, "aim", defense_aim_names[tower->aim]);
    json_integer(json, "upgrade", defense_upgrade_price(tower));
    json_integer(json, "refund", defense_refund(state, tower));
    json_integer(json, "sold_in", tower->sale_ticks);
    json_end_object(json);
}

static void observe_creep(const DefenseState *state, const Creep *creep, Json *json) {
    json_begin_object(json, NULL);
    json_integer(json, "id", creep->id);
    json_point(json, "at", point_of(state->layout.size, creep->tile));
    json_text(json, "kind", defense_creep_names[creep->kind]);
    json_integer(json, "health", creep->health);
    json_integer(json, "full_health", creep->full_health);
    json_bool(json, "slowed", creep->chill_percent > 0);
    json_text(json, "goal", defense_goal_names[creep->destination]);
    json_end_object(json);
}

static void describe_group(Group group, Json *json) {
    json_text(json, "kind", defense_creep_names[group.kind]);
    json_integer(json, "count", group.count);
    json_text(json, "goal", defense_goal_names[group.destination]);
}

static void observe_wave(Wave wave, Json *json) {
    json_begin_object(json, NULL);
    describe_group(wave.groups[0], json);
    json_integer(json, "delay", (int64_t)TICKS_PER_SECOND * wave.delay_seconds);
    json_begin_array(json, "with");
    for (int index = 1; index < wave.group_count; index++) {
        json_begin_object(json, NULL);
        describe_group(wave.groups[index], json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void observe_waves(const DefenseState *state, Json *json) {
    const Siege *siege = state->siege;
    json_integer(json, "wave", siege->waves_called);
    json_integer(json, "waves", state->layout.wave_count);
    json_bool(json, "endless", siege->endless);
    json_bool(json, "can_call", defense_can_call(state));
    json_integer(json, "due_in", defense_can_call(state) ? siege->break_ticks : 0);
    json_begin_array(json, "next");
    for (int index = siege->waves_called; index < defense_end_of_waves_in_sight(state); index++)
        observe_wave(defense_wave(&state->layout, index), json);
    json_end_array(json);
}

void defense_observe(const World *world, int seat, Json *json) {
    (void)seat;
    const DefenseState *state = world->self;
    json_integer(json, "lives", state->siege->lives);
    json_integer(json, "gold", state->siege->gold);
    observe_waves(state, json);
    json_integer(json, "route", defense_present_route(state));
    json_begin_object(json, "prices");
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++)
        if (state->layout.for_sale[kind])
            json_integer(json, defense_tower_names[kind], defense_towers[kind].price[0]);
    json_end_object(json);
    json_begin_array(json, "towers");
    for (int index = 0; index < state->siege->tower_count; index++)
        observe_tower(state, &state->towers[index], json);
    json_end_array(json);
    json_begin_array(json, "creeps");
    for (int index = 0; index < state->siege->creep_count; index++)
        observe_creep(state, &state->creeps[index], json);
    json_end_array(json);
}

void defense_report(const World *world, Json *json) {
    const DefenseState *state = world->self;
    json_integer(json, "lives", state->siege->lives);
    json_integer(json, "waves", state->siege->waves_called);
    json_integer(json, "route", defense_present_route(state));
}

// Towers and creeps are summed, since the order of their lists is no part of the rules' promise.
uint64_t defense_fingerprint(const World *world) {
    const DefenseState *state = world->self;
    const Siege *siege = state->siege;
    uint64_t hash = hash_fold(hash_fold((uint64_t)siege->gold, siege->lives), siege->waves_called);
    for (const Tower *tower = state->towers; tower < state->towers + siege->tower_count; tower++)
        hash += hash_fold(hash_fold(1, tower->tile), tower->rank);
    for (const Creep *creep = state->creeps; creep < state->creeps + siege->creep_count; creep++)
        hash += hash_fold(hash_fold(2, creep->tile), creep->health);
    return hash;
}
