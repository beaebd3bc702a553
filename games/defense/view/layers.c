#include "defense/view/layers.h"

static void draw_field(const Picture *picture) {
    Board *board = &picture->scene->board;
    const FlowField *field = picture->inspected
                                 ? defense_field_of(picture->state, picture->inspected)
                                 : picture->preview->field;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Direction direction = flow_field_direction(field, tile_of(board->size, at));
        paint_arrow(board, at, direction, look(LOOK_FIELD));
    }
}

static void draw_route(const Picture *picture, const FlowField *field, int index) {
    Board *board = &picture->scene->board;
    uint8_t *marks = picture->preview->marks;
    // Among the field's arrows, the route's need more than a colour of their own.
    Style style = look(index)->style | (shows(picture, LAYER_FIELD) ? STYLE_UNDERLINE : 0);
    defense_mark_routes(&picture->state->layout, field, marks);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int mark = marks[tile_of(board->size, at)];
        if (mark && index == LOOK_ROUTE)
            board_label(board, at, look(index), style, "%s", paint_arrow_text(mark - 1));
        else if (mark &&
                 (index != LOOK_OLD_ROUTE || !point_equal(at, picture->scene->view->cursor)))
            board_put(board, at, look(index));
    }
}

// The walkers' route always; the wary's and the flyers' while they are on the board or come next.
static void draw_routes(const Picture *picture) {
    const DefenseState *state = picture->state;
    const FlowField *present = state->fields[GAIT_WALK][picture->preview->destination];
    bool wanted[GAITS][DESTINATIONS] = {0};
    for (int index = 0; index < state->siege->creep_count; index++)
        wanted[defense_gait(&state->creeps[index])][state->creeps[index].destination] = true;
    if (defense_has_next_wave(state)) {
        Wave next = defense_wave(&state->layout, state->siege->waves_called);
        wanted[defense_creeps[next.kind].gait][next.destination] = true;
    }
    wanted[GAIT_WALK][picture->preview->destination] = false;
    static const int looks[GAITS] = {LOOK_ROUTE, LOOK_WARY_ROUTE, LOOK_FLIGHT};
    if (picture->preview->field != present)
        draw_route(picture, present, LOOK_OLD_ROUTE);
    for (int gait = 0; gait < GAITS; gait++)
        for (int destination = 0; destination < DESTINATIONS; destination++)
            if (wanted[gait][destination])
                draw_route(picture, state->fields[gait][destination], looks[gait]);
    draw_route(picture, picture->preview->field, LOOK_ROUTE);
}

static void draw_fire(const Picture *picture) {
    Board *board = &picture->scene->board;
    const DefenseState *state = picture->state;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int fire = state->fire[tile_of(board->size, at)];
        bool heavy = 2 * fire > state->heaviest_fire;
        // With an arrow on every tile as well, creeps would be lost under all that tint.
        if (heavy || (fire > 0 && !shows(picture, LAYER_FIELD)))
            board_put(board, at, look(heavy ? LOOK_HEAVY_FIRE : LOOK_FIRE));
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

static void draw_plan(const Picture *picture) {
    Board *board = &picture->scene->board;
    const DefenseMind *builder = picture->builder;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (defense_is_wall(&picture->state->layout, &builder->plan.grid,
                            tile_of(board->size, at)) &&
            !defense_tower_at(picture->state, at))
            board_put(board, at, look(LOOK_PLANNED));
}

static void draw_intent(const Picture *picture) {
    const DefenseMind *builder = picture->builder;
    if (builder->motive == MOTIVE_PLANNING || builder->purchases.offer_count == 0)
        return;
    Point at = place(picture, builder->wanted.tile);
    if (defense_tower_at(picture->state, at))
        board_highlight(&picture->scene->board, at, STYLE_UNDERLINE | STYLE_BOLD);
    else
        board_put(&picture->scene->board, at, look(LOOK_NEXT));
}

void defense_draw_layers(const Picture *picture) {
    if (shows(picture, LAYER_VIEW))
        draw_fire(picture);
    if (shows(picture, LAYER_FIELD))
        draw_field(picture);
    if (picture->builder && shows(picture, LAYER_THOUGHTS))
        draw_plan(picture);
    if (shows(picture, LAYER_PATHS))
        draw_routes(picture);
    if (defense_shows_cut(picture->preview))
        draw_cut(picture);
    else if (picture->tower || picture->preview->verdict == SITE_FREE)
        draw_range(picture);
    if (picture->builder && (shows(picture, LAYER_THOUGHTS) || picture->scene->view->hint))
        draw_intent(picture);
}
