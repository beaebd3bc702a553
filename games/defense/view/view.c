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
    preview->route = ARENA_ARRAY(&view->arena, Tile, size_area(size));
    preview->traced = ARENA_ARRAY(&view->arena, bool, size_area(size));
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

// `cursor` may be off the board, for no preview.
static const DefenseView *try_tower(const View *view, const World *world, Point cursor) {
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

// The first agent is any walker, and the rest are the creeps. One stays inspected while those
// ahead of it in the list die. NULL once it has gone itself.
static const Creep *find_inspected(const DefenseState *state, const View *view) {
    DefenseView *memory = view->memory;
    int count = state->siege->creep_count;
    if (memory->agent != view->agent && view->agent > 0 && count > 0)
        memory->creep_id = state->creeps[min_int(view->agent, count) - 1].id;
    memory->agent = view->agent;
    for (int index = 0; view->agent > 0 && index < count; index++)
        if (state->creeps[index].id == memory->creep_id)
            return &state->creeps[index];
    return NULL;
}

static Creep any_walker(const DefenseState *state) {
    return (Creep){ANY_WALKER, state->layout.spawns.tiles[0], .kind = CREEP_PLAIN,
                   .destination = (int16_t)defense_walkers_destination(state)};
}

Picture defense_picture(const Scene *scene) {
    const DefenseState *state = scene->world->self;
    const View *view = scene->view;
    const Mind *mind = scene->mind;
    bool over = world_is_over(scene->world);
    Point cursor = scene->autopilot || scene->xray || over ? (Point){-1, -1} : view->cursor;
    const Creep *inspected = find_inspected(state, view);
    Picture picture = {
        .state = state,
        .preview = try_tower(view, scene->world, cursor),
        .builder = mind && (mind->decided || mind->thinking) && !over ? mind->memory : NULL,
        .creep = inspected ? *inspected : any_walker(state),
        .tower = defense_tower_at(state, cursor),
    };
    bool advises =
        !scene->autopilot && !inspected && (view->hint || view_shows(view, LAYER_THOUGHTS));
    picture.is_about_builder = picture.builder && (view->agent == AGENT_AUTOPILOT || advises);
    return picture;
}

// The tile that the builder's last choice is about.
static Point place_of_choice(const Picture *picture, Command intent) {
    Motive motive = picture->builder->motive;
    if (motive == MOTIVE_NONE || motive == MOTIVE_PLANNING || motive == MOTIVE_CALLING)
        return place(picture, picture->state->layout.spawns.tiles[0]);
    return intent.action == DEFENSE_SELL ? intent.at
                                         : place(picture, picture->builder->wanted.tile);
}

Point defense_focus(const Scene *scene) {
    Picture picture = defense_picture(scene);
    const DefenseState *state = picture.state;
    bool watches_builder = scene->view->agent == AGENT_AUTOPILOT;
    if (watches_builder && picture.builder)
        return place_of_choice(&picture, scene->mind->intent);
    if (watches_builder && state->siege->tower_count > 0)
        return place(&picture, state->towers[state->siege->tower_count - 1].tile);
    return place(&picture, picture.creep.tile);
}
