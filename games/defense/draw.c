// The board: ground, towers, creeps and shots, and the layers over them.
#include "defense/picture.h"

static const Glyph *look(int index) {
    return &defense_glyphs[index];
}

static Point place(const Picture *picture, Tile tile) {
    return point_of(picture->defense->layout.size, tile);
}

static bool shows(const Picture *picture, Layer layer) {
    return view_shows(picture->scene->view, layer);
}

// A glyph with a digit in its second column.
static void draw_numbered(Board *board, Point at, const Glyph *glyph, int digit) {
    board_put_as(board, at, glyph, glyph->style, (wchar_t[]){glyph->unicode[0], L'0' + digit, 0},
                 (char[]){glyph->ascii[0], (char)('0' + digit), 0});
}

static void draw_tower(Board *board, Point at, const Tower *tower) {
    if (tower->sale_ticks > 0)
        draw_numbered(board, at, look(LOOK_SELLING),
                      divide_up(tower->sale_ticks, TICKS_PER_SECOND));
    else
        draw_numbered(board, at, look(LOOK_TOWER + tower->kind), tower->rank + 1);
}

static void draw_ground(const Picture *picture) {
    Board *board = &picture->scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        char symbol = level_tile(picture->defense->layout.level, at);
        const Tower *tower = defense_tower_at(picture->defense, at);
        if (tower)
            draw_tower(board, at, tower);
        else if (symbol == '.' || symbol == '~')
            board_put(board, at, look(symbol == '.' ? LOOK_FLOOR : LOOK_MUD));
        else if (symbol == '#' || symbol == 'S')
            board_put(board, at, look(symbol == '#' ? LOOK_ROCK : LOOK_SPAWN));
        else if (symbol == 'E')
            board_put(board, at, look(LOOK_GOAL));
        else
            draw_numbered(board, at, look(LOOK_GOAL), symbol - '0');
    }
}

static void draw_field(const Picture *picture) {
    Board *board = &picture->scene->board;
    const FlowField *field = picture->inspected
                                 ? defense_field_of(picture->defense, picture->inspected)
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
    defense_mark_routes(&picture->defense->layout, field, marks);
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
    const Defense *defense = picture->defense;
    const FlowField *present = defense->fields[GAIT_WALK][picture->preview->destination];
    bool wanted[GAITS][DESTINATIONS] = {0};
    for (int index = 0; index < defense->siege->creep_count; index++)
        wanted[defense_gait(&defense->creeps[index])][defense->creeps[index].destination] = true;
    if (defense_has_wave(defense, defense->siege->waves_called)) {
        Wave next = defense_wave(&defense->layout, defense->siege->waves_called);
        wanted[defense_creeps[next.kind].gait][next.destination] = true;
    }
    wanted[GAIT_WALK][picture->preview->destination] = false;
    static const int looks[GAITS] = {LOOK_ROUTE, LOOK_WARY_ROUTE, LOOK_FLIGHT};
    if (picture->preview->field != present)
        draw_route(picture, present, LOOK_OLD_ROUTE);
    for (int gait = 0; gait < GAITS; gait++)
        for (int destination = 0; destination < DESTINATIONS; destination++)
            if (wanted[gait][destination])
                draw_route(picture, defense->fields[gait][destination], looks[gait]);
    draw_route(picture, picture->preview->field, LOOK_ROUTE);
}

static void draw_fire(const Picture *picture) {
    Board *board = &picture->scene->board;
    const Defense *defense = picture->defense;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int fire = defense->fire[tile_of(board->size, at)];
        bool heavy = 2 * fire > defense->heaviest_fire;
        // With an arrow on every tile as well, creeps would be lost under all that tint.
        if (heavy || (fire > 0 && !shows(picture, LAYER_FIELD)))
            board_put(board, at, look(LOOK_FIRE + heavy));
    }
    if (defense->siege->tower_count == 0)
        picture->scene->empty[LAYER_VIEW] = "no towers yet";
}

static void draw_range(const Picture *picture, Point centre, TowerKind kind) {
    Tile tiles[MAX_RANGE_TILES];
    int count = defense_tiles_in_range(picture->defense->layout.size, centre, kind, tiles);
    for (int index = 0; index < count; index++)
        board_put(&picture->scene->board, place(picture, tiles[index]), look(LOOK_RANGE));
}

static bool is_cut_off(const Picture *picture, Point at) {
    const Survey *survey = &picture->preview->survey;
    Tile tile = tile_of(survey->grid.size, at);
    return grid_is_open(&survey->grid, at) && bfs_steps(&survey->flood, tile) == BFS_UNREACHED;
}

// The cut is the chain of towers that would stand between the goal's side and the other.
static void draw_cut(const Picture *picture) {
    Board *board = &picture->scene->board;
    const Defense *defense = picture->defense;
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
                 defense_is_wall(&defense->layout, grid, tile_of(board->size, at)))
            board_put(board, at, look(LOOK_CUT));
    }
}

static void draw_cursor(const Picture *picture) {
    const View *view = picture->scene->view;

    if (defense_shows_cut(picture->preview)) {
        draw_cut(picture);
    } else if (picture->tower) {
        draw_range(picture, view->cursor, picture->tower->kind);
    } else if (picture->preview->verdict == SITE_FREE) {
        draw_range(picture, view->cursor, (TowerKind)view->tool);
    }
}

static void draw_plan(const Picture *picture) {
    Board *board = &picture->scene->board;
    const Builder *builder = picture->builder;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (defense_is_wall(&picture->defense->layout, &builder->plan->grid,
                            tile_of(board->size, at)) &&
            !defense_tower_at(picture->defense, at))
            board_put(board, at, look(LOOK_PLANNED));
}

static void draw_intent(const Picture *picture) {
    const Builder *builder = picture->builder;
    if (builder->motive == MOTIVE_PLANNING || builder->market.offer_count == 0)
        return;
    Point at = place(picture, builder->wanted.tile);
    if (defense_tower_at(picture->defense, at))
        board_highlight(&picture->scene->board, at, STYLE_UNDERLINE | STYLE_BOLD);
    else
        board_put(&picture->scene->board, at, look(LOOK_NEXT));
}

// A shot shows for one tick; under the view layer it stays, as a line to the tower's target.
static void draw_shot(const Picture *picture, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    bool fresh = tower->reload_ticks == stats->reload_ticks;
    if (!fresh && !(shows(picture, LAYER_VIEW) && tower->reload_ticks > 0))
        return;
    Board *board = &picture->scene->board;
    Point from = place(picture, tower->tile), to = place(picture, tower->target);
    Style ink = look(LOOK_TOWER + tower->kind)->style & INK_MASK;
    paint_line(board, from, to, &picture->defense->grids[GAIT_WALK], look(LOOK_SHOT),
               ink | STYLE_BOLD);
    if (fresh)
        board_highlight(board, from, STYLE_BOLD);
    for (int direction = 0; fresh && stats->traits & SPLASHES && direction < EIGHT_WAYS;
         direction++)
        if (grid_is_open(&picture->defense->grids[GAIT_WALK], point_step(to, direction)))
            board_put_styled(board, point_step(to, direction), look(LOOK_BLAST), ink);
}

static void draw_creep(const Picture *picture, const Creep *creep) {
    Board *board = &picture->scene->board;
    Point at = place(picture, creep->tile);
    if (!board_shows(board, at))
        return;
    const Glyph *body = look(LOOK_CREEP + creep->kind);
    bool slowed = creep->chill_percent > 0;
    Style style = slowed ? INK_SKY | STYLE_BOLD : body->style;
    int health = (int)(((int64_t)creep->health * HEALTH_STEPS - 1) / creep->full_health);
    bool twinkles = slowed && picture->scene->world->now->tick % 6 < 2;
    board_put(board, at, look(twinkles ? LOOK_SLOWED : LOOK_HEALTH + health));
    board_put_styled(board, at, body, style | (creep->was_hit ? STYLE_UNDERLINE : 0));
}

static void draw_battle(const Picture *picture) {
    const Defense *defense = picture->defense;
    for (int index = 0; index < defense->siege->tower_count; index++)
        draw_shot(picture, &defense->towers[index]);
    for (int index = 0; index < MARKS; index++) {
        Mark mark = defense->siege->marks[index];
        if (mark.ticks > 0)
            board_put(&picture->scene->board, place(picture, mark.tile),
                      look(mark.leaked ? LOOK_LEAK : LOOK_DEATH));
    }
    for (int index = defense->siege->creep_count - 1; index >= 0; index--)
        draw_creep(picture, &defense->creeps[index]);
}

static void draw_layers(const Picture *picture) {
    if (shows(picture, LAYER_VIEW))
        draw_fire(picture);
    if (shows(picture, LAYER_FIELD))
        draw_field(picture);
    if (picture->builder && picture->builder->plan && shows(picture, LAYER_THOUGHTS))
        draw_plan(picture);
    if (shows(picture, LAYER_PATHS))
        draw_routes(picture);
    if (picture->building)
        draw_cursor(picture);
    if (picture->builder && (shows(picture, LAYER_THOUGHTS) || picture->scene->view->hint))
        draw_intent(picture);
}

const Creep *defense_inspected(const Defense *defense, const View *view) {
    bool there = view->agent > 0 && view->agent <= defense->siege->creep_count;
    return there ? &defense->creeps[view->agent - 1] : NULL;
}

void defense_draw(Scene *scene) {
    const Defense *defense = scene->world->self;
    const Mind *mind = scene->mind;
    bool over = world_is_over(scene->world);
    bool building = !scene->autopilot && !scene->xray && !over;
    Point cursor = building ? scene->view->cursor : (Point){-1, -1};
    Picture picture = {
        .scene = scene,
        .defense = defense,
        .preview = defense_preview(scene->view, scene->world, cursor),
        .builder = mind && (mind->decided || mind->thinking) && !over ? mind->memory : NULL,
        .inspected = defense_inspected(defense, scene->view),
        .tower = defense_tower_at(defense, cursor),
        .building = building,
    };
    scene->agents = 1 + defense->siege->creep_count;
    draw_ground(&picture);
    if (scene->xray)
        defense_draw_xray(&picture);
    else
        draw_layers(&picture);
    draw_battle(&picture);
    if (picture.inspected)
        board_highlight(&scene->board, place(&picture, picture.inspected->tile), STYLE_REVERSE);
    defense_write_captions(&picture);
    if (!scene->xray)
        defense_write_panel(&picture);
}
