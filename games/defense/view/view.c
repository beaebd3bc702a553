#include "defense/view/view.h"

#include <string.h>

#include "ai/cost_map.h"

// On the route, half way along, where a first tower shows what the game is about.
static Point starting_cursor(const DefenseState *state, int destination) {
    const FlowField *field = state->fields[GAIT_WALK][destination];
    Tile tile = state->layout.spawns.tiles[0];
    for (Cost half = flow_field_cost(field, tile) / 2; flow_field_cost(field, tile) > half;)
        tile += state->layout.terrain.offset[flow_field_direction(field, tile)];
    return point_of(state->layout.size, tile);
}

void defense_open_view(const World *world, View *view) {
    const DefenseState *state = world->self;
    Size size = state->layout.size;
    DefenseView *preview = view->memory = ARENA_NEW(&view->arena, DefenseView);
    defense_open_survey(&preview->survey, size, &view->arena);
    preview->trial = flow_field_new(size, &view->arena);
    preview->marks = ARENA_ARRAY(&view->arena, uint8_t, size_area(size));
    view->cursor = starting_cursor(state, defense_walkers_destination(state));
    while (!state->layout.for_sale[view->tool])
        view->tool++;
}

static void measure_routes(DefenseView *preview, const DefenseState *state) {
    const FlowField *present = state->fields[GAIT_WALK][preview->destination];
    const TileList *spawns = &state->layout.spawns;
    Cost most = 0;
    preview->before = preview->after = defense_shortest_route(&state->layout, present);
    for (int index = 0; index < spawns->count; index++) {
        Cost before = flow_field_cost(present, spawns->tiles[index]);
        Cost after = flow_field_cost(preview->field, spawns->tiles[index]);
        if (after - before > most) {
            most = after - before;
            preview->before = cost_in_whole_steps(before);
            preview->after = cost_in_whole_steps(after);
        }
    }
}

const DefenseView *defense_preview(const View *view, const World *world, Point cursor) {
    const DefenseState *state = world->self;
    DefenseView *preview = view->memory;

    preview->verdict = defense_survey(&preview->survey, state, cursor);
    preview->destination = defense_walkers_destination(state);
    preview->field = state->fields[GAIT_WALK][preview->destination];
    if (preview->verdict == SITE_FREE) {
        struct TrialKey key = {state->map_version, preview->destination,
                               tile_of(state->layout.size, cursor)};
        if (memcmp(&key, &preview->tried, sizeof key) != 0)
            defense_build_field(preview->trial, &state->layout, &preview->survey.grid,
                                preview->destination);
        preview->tried = key;
        preview->field = preview->trial;
    }
    measure_routes(preview, state);
    return preview;
}

const Creep *defense_inspected(const DefenseState *state, const View *view) {
    bool there = view->agent > 0 && view->agent <= state->siege->creep_count;
    return there ? &state->creeps[view->agent - 1] : NULL;
}
