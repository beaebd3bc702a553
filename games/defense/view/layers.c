#include "defense/view/layers.h"

#include <string.h>

#include "engine/picture/route.h"

static void draw_field(const Picture *picture) {
    Board *board = &picture->scene->board;
    const FlowField *field = picture->creep.id == ANY_WALKER
                                 ? picture->preview->field
                                 : defense_field_of(picture->state, &picture->creep);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Direction direction = flow_field_direction(field, tile_of(board->size, at));
        paint_arrow(board, at, direction, look(LOOK_FIELD));
        // The arrow hides the mud that bends it, so that moves over.
        const Glyph *mud = look(LOOK_MUD);
        if (level_tile(picture->state->layout.level, at) == '~')
            board_put_as(board, at, mud, mud->style, L" ~", " ~");
    }
}

// Follows a field to its goal, or to a tile already traced: routes that meet never part again.
static TileList trace(const Picture *picture, const FlowField *field, Tile tile) {
    TileList route = {picture->preview->route};
    for (;;) {
        Direction direction = flow_field_direction(field, tile);
        route.tiles[route.count++] = tile;
        if (direction == NO_DIRECTION || picture->preview->traced[tile])
            return route;
        picture->preview->traced[tile] = true;
        tile += picture->state->layout.terrain.offset[direction];
    }
}

static void forget_traces(const Picture *picture) {
    memset(picture->preview->traced, 0, (size_t)size_area(picture->state->layout.size));
}

// With no paper to keep it whole, a wall would be lost under a flight.
static void dot_route(const Picture *picture, TileList route, const Glyph *glyph) {
    Board *board = &picture->scene->board;
    for (int step = 0; step < route.count; step++) {
        Point at = place(picture, route.tiles[step]);
        if (board_is_painted(board) || grid_is_open(&picture->state->grids[GAIT_WALK], at))
            board_put(board, at, glyph);
    }
}

// The walkers' route is a line. Any other is dotted, and gives way to it. In ASCII a line would
// look like more walls, so that is dotted too.
void defense_draw_routes(const Picture *picture, const FlowField *field, const Glyph *glyph) {
    Board *board = &picture->scene->board;
    const TileList *spawns = &picture->state->layout.spawns;
    for (int index = 0; index < spawns->count; index++) {
        TileList route = trace(picture, field, spawns->tiles[index]);
        if (glyph == look(LOOK_ROUTE) && board->canvas->medium != MEDIUM_ASCII)
            route_draw_evenly(board, route.tiles, route.count, glyph, glyph->style);
        else
            dot_route(picture, route, glyph);
    }
    forget_traces(picture);
}

void defense_draw_way(const Picture *picture, const FlowField *field, Tile from) {
    TileList route = trace(picture, field, from);
    route_draw(&picture->scene->board, route.tiles, route.count, look(LOOK_OWN_WAY));
    forget_traces(picture);
}

// The walkers' route always; the wary's and the flyers' while they are on the board or come next.
static void draw_paths(const Picture *picture) {
    const DefenseState *state = picture->state;
    const FlowField *present = state->fields[GAIT_WALK][picture->preview->destination];
    bool wanted[GAITS][DESTINATIONS] = {0};
    for (int index = 0; index < state->siege->creep_count; index++)
        wanted[defense_gait(&state->creeps[index])][state->creeps[index].destination] = true;
    if (defense_has_next_wave(state)) {
        Wave next = defense_wave(&state->layout, state->siege->waves_called);
        for (const Group *group = next.groups; group < next.groups + next.group_count; group++)
            wanted[defense_creeps[group->kind].gait][group->destination] = true;
    }
    wanted[GAIT_WALK][picture->preview->destination] = false;
    if (picture->preview->field != present)
        defense_draw_routes(picture, present, look(LOOK_OLD_ROUTE));
    for (int gait = GAITS - 1; gait >= 0; gait--)
        for (int destination = 0; destination < DESTINATIONS; destination++)
            if (wanted[gait][destination])
                defense_draw_routes(picture, state->fields[gait][destination],
                                    defense_route_glyph((Gait)gait));
    if (picture->creep.id == ANY_WALKER)
        defense_draw_routes(picture, picture->preview->field, look(LOOK_ROUTE));
}

void defense_draw_fire(const Picture *picture) {
    Board *board = &picture->scene->board;
    const DefenseState *state = picture->state;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int fire = state->fire[tile_of(board->size, at)];
        if (fire > 0)
            board_put(board, at,
                      look(2 * fire > state->heaviest_fire ? LOOK_HEAVY_FIRE : LOOK_FIRE));
    }
    if (state->siege->tower_count == 0)
        picture->scene->empty[LAYER_VIEW] = "no towers yet";
}

static bool is_cut_off(const Picture *picture, Point at) {
    const Survey *survey = &picture->preview->survey;
    Tile tile = tile_of(survey->grid.size, at);
    return grid_is_open(&survey->grid, at) && bfs_steps(&survey->flood, tile) == BFS_UNREACHED;
}

// The cut is the chain of towers that would stand between the goal's side and the other.
static void draw_cut(const Picture *picture) {
    Board *board = &picture->scene->board;
    const DefenseState *state = picture->state;
    const Grid *grid = &picture->preview->survey.grid;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        bool inside = false, outside = false;
        for (int direction = 0; direction < EIGHT_WAYS; direction++) {
            Point beside = point_step(at, direction);
            inside |= is_cut_off(picture, beside);
            outside |= grid_is_open(grid, beside) && !is_cut_off(picture, beside);
        }
        if (is_cut_off(picture, at))
            board_put(board, at, look(LOOK_SEALED));
        else if (inside && outside &&
                 defense_is_wall(&state->layout, grid, tile_of(board->size, at)))
            board_put(board, at, look(LOOK_CUT));
    }
}

static void draw_range(const Picture *picture) {
    Board *board = &picture->scene->board;
    const View *view = picture->scene->view;
    TowerKind kind = picture->tower ? picture->tower->kind : (TowerKind)view->tool;
    Tile tiles[MAX_RANGE_TILES];
    int count =
        defense_tiles_in_range(board->size, tile_of(board->size, view->cursor), kind, tiles);
    for (int index = 0; index < count; index++)
        board_put(board, place(picture, tiles[index]), look(LOOK_RANGE));
}

// The walls that it means to build; while it searches, those of the best maze so far.
static void draw_plan(const Picture *picture) {
    Board *board = &picture->scene->board;
    const Plan *plan = &picture->builder->plan;
    if (picture->builder->motive == MOTIVE_PLANNING) {
        for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
            if (defense_is_wall(&picture->state->layout, &plan->grid, tile_of(board->size, at)))
                board_put(board, at, look(LOOK_PLANNED));
        return;
    }
    if (plan->zeal == ZEAL_NONE && picture->builder->motive != MOTIVE_REHEARSING)
        return;
    for (int index = 0; index < plan->schedule.count; index++) {
        Tile tile = plan->schedule.stages[index].tile;
        if (picture->state->tower_at[tile] < 0)
            board_put(board, place(picture, tile), look(LOOK_PLANNED));
    }
}

void defense_draw_layers(const Picture *picture) {
    const Creep *creep = &picture->creep;
    if (shows(picture, LAYER_VIEW))
        defense_draw_fire(picture);
    if (picture->is_about_builder && shows(picture, LAYER_THOUGHTS))
        draw_plan(picture);
    if (shows(picture, LAYER_FIELD))
        draw_field(picture);
    if (shows(picture, LAYER_PATHS))
        draw_paths(picture);
    if (creep->id != ANY_WALKER)
        defense_draw_way(picture, defense_field_of(picture->state, creep), creep->tile);
    if (defense_shows_cut(picture->preview))
        draw_cut(picture);
    else if (picture->tower || picture->preview->verdict == SITE_FREE)
        draw_range(picture);
}
