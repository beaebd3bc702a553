#include "defense/preview.h"

#include <string.h>

#include "ai/cost_map.h"
#include "defense/routes.h"

// On the route, half way along, where a first tower shows what the game is about.
static Point starting_cursor(const Defense *defense, int destination) {
    const FlowField *field = defense->fields[GAIT_WALK][destination];
    Tile tile = defense->layout.spawns.tiles[0];
    for (Cost half = flow_field_cost(field, tile) / 2; flow_field_cost(field, tile) > half;)
        tile += defense->layout.terrain.offset[flow_field_direction(field, tile)];
    return point_of(defense->layout.size, tile);
}

void defense_open_view(const World *world, View *view) {
    const Defense *defense = world->self;
    Size size = defense->layout.size;
    Preview *preview = view->memory = ARENA_NEW(&view->arena, Preview);
    defense_open_survey(&preview->survey, size, &view->arena);
    preview->trial = flow_field_new(size, &view->arena);
    preview->marks = ARENA_ARRAY(&view->arena, uint8_t, size_area(size));
    view->cursor = starting_cursor(defense, defense_walkers_destination(defense));
    while (!defense->layout.for_sale[view->tool])
        view->tool++;
}

static void measure_routes(Preview *preview, const Defense *defense) {
    const FlowField *present = defense->fields[GAIT_WALK][preview->destination];
    const TileList *spawns = &defense->layout.spawns;
    Cost most = 0;
    preview->before = preview->after = defense_shortest_route(&defense->layout, present);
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

const Preview *defense_preview(const View *view, const World *world, Point cursor) {
    const Defense *defense = world->self;
    Preview *preview = view->memory;
    if (preview->field && preview->revision == world->revision &&
        point_equal(preview->cursor, cursor))
        return preview;
    preview->revision = world->revision;
    preview->cursor = cursor;
    preview->verdict = defense_survey(&preview->survey, defense, cursor);
    preview->destination = defense_walkers_destination(defense);
    preview->field = defense->fields[GAIT_WALK][preview->destination];
    if (preview->verdict == SITE_FREE) {
        struct TrialKey key = {defense->map_version, preview->destination,
                               tile_of(defense->layout.size, cursor)};
        if (memcmp(&key, &preview->tried, sizeof key) != 0)
            defense_build_field(preview->trial, &defense->layout, &preview->survey.grid,
                                preview->destination);
        preview->tried = key;
        preview->field = preview->trial;
    }
    measure_routes(preview, defense);
    return preview;
}
