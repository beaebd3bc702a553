#include "defense/view/pieces.h"

#include "engine/picture/callout.h"
#include "engine/picture/figure.h"

enum { HEALTH_STEPS = 5, LEAST_SIDE_FOR_A_BADGE = 5, TWINKLE_TICKS = 4, HOPS_FOR_ALL = 44 };
enum { LEAST_CROWD = 10 }; // creeps

static bool shows_sprite(const Board *board, const Glyph *glyph) {
    Artwork artwork;
    return board_is_painted(board) && glyph->sprite &&
           sprite_choose(glyph->sprite, board->scale.pixels, &artwork);
}

// A sprite need not fill its tile, so a tower's paper goes under it.
static void lay_plinth(Board *board, Point at, const Glyph *glyph) {
    Size tile = board->scale.pixels;
    board_paint(board, at, (Rect){0, 0, tile.width, tile.height}, glyph, style_paper(glyph->style));
}

// A glyph with a digit in its second column, or in the corner of its sprite.
static void draw_numbered(Board *board, Point at, const Glyph *glyph, int digit, Direction facing) {
    char badge[] = {(char)('0' + digit), 0};
    if (shows_sprite(board, glyph))
        figure_draw(board, at, &(Figure){tag_of(glyph), facing, .badge = badge});
    else
        board_put_as(board, at, glyph, glyph->style,
                     (wchar_t[]){glyph->unicode[0], L'0' + digit, 0},
                     (char[]){glyph->ascii[0], badge[0], 0});
}

void defense_draw_ground(const Picture *picture) {
    Board *board = &picture->scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        char symbol = level_tile(picture->state->layout.level, at);
        switch (symbol) {
        case '.': break;
        case '~': board_put(board, at, look(LOOK_MUD)); break;
        case '#': board_put(board, at, look(LOOK_ROCK)); break;
        case 'S': board_put(board, at, look(LOOK_SPAWN)); break;
        case 'E': board_put(board, at, look(LOOK_GOAL)); break;
        default: draw_numbered(board, at, look(LOOK_GOAL), symbol - '0', EAST);
        }
    }
}

static void label_first(const Picture *picture, TileList tiles, const Glyph *glyph) {
    Tag tag = tag_labelled(look(LOOK_NOTE), style_ink(glyph->style) | ON(PAPER_SCREEN), "%s",
                           glyph->meaning);
    callout_draw(&picture->scene->board, place(picture, tiles.tiles[0]), &tag);
}

void defense_label_ends(const Picture *picture) {
    const DefenseState *state = picture->state;
    if (state->siege->tower_count > 0 || state->siege->waves_called > 0)
        return;
    label_first(picture, state->layout.spawns, look(LOOK_SPAWN));
    label_first(picture, state->layout.goals[ANY_GOAL], look(LOOK_GOAL));
}

void defense_draw_wall(Board *board, Point at) {
    lay_plinth(board, at, look(LOOK_WALL));
    board_put(board, at, look(LOOK_WALL));
}

// Towards where it last shot, to the nearest quarter turn.
static Direction aim_of(const Picture *picture, const Tower *tower) {
    if (tower->target == NO_TILE)
        return EAST;
    Point span = point_subtract(place(picture, tower->target), place(picture, tower->tile));
    if (abs(span.y) > abs(span.x))
        return span.y > 0 ? SOUTH : NORTH;
    return span.x < 0 ? WEST : EAST;
}

// A digit would hide a small sprite, which gets a pip for each upgrade instead.
static void draw_gun(const Picture *picture, Point at, const Tower *tower) {
    Board *board = &picture->scene->board;
    const Glyph *glyph = defense_gun_glyph(tower->kind);
    Size tile = board->scale.pixels;
    bool has_pips = shows_sprite(board, glyph) && tile.width < LEAST_SIDE_FOR_A_BADGE;
    lay_plinth(board, at, glyph);
    if (tower->rank > 0 && shows_sprite(board, glyph) && !has_pips)
        draw_numbered(board, at, glyph, tower->rank + 1, aim_of(picture, tower));
    else
        figure_draw(board, at, &(Figure){tag_of(glyph), aim_of(picture, tower)});
    if (has_pips)
        board_paint(board, at, (Rect){0, tile.height - 1, tower->rank, 1}, glyph, INK_GOLD);
    else if (tower->rank > 0 && !shows_sprite(board, glyph))
        board_put_as(board, at, look(LOOK_RANK), glyph->style,
                     (wchar_t[]){L' ', L'1' + tower->rank, 0},
                     (char[]){' ', (char)('1' + tower->rank), 0});
}

void defense_draw_towers(const Picture *picture) {
    Board *board = &picture->scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        const Tower *tower = defense_tower_at(picture->state, at);
        if (!tower)
            continue;
        if (tower->sale_ticks > 0)
            draw_numbered(board, at, look(LOOK_SELLING),
                          divide_up(tower->sale_ticks, TICKS_PER_SECOND), EAST);
        else if (defense_is_plain_wall(tower))
            defense_draw_wall(board, at);
        else
            draw_gun(picture, at, tower);
    }
}

// From 1 to `steps`.
static int health_in(const Creep *creep, int steps) {
    return 1 + (int)(((int64_t)creep->health * steps - 1) / creep->full_health);
}

static Style health_ink(const Creep *creep) {
    static const Style inks[] = {INK_ORANGE, INK_GOLD, INK_GREEN};
    return inks[health_in(creep, COUNT_OF(inks)) - 1];
}

static void draw_small_creep(Board *board, Point at, const Creep *creep) {
    const Glyph *body = defense_creep_glyph(creep->kind);
    bool is_slowed = creep->chill_percent > 0;
    bool is_tinted = is_slowed && board_is_painted(board);
    Style style = board_is_painted(board) ? body->style : INK_RED | STYLE_BOLD;
    if (is_tinted)
        style = (style & ~PAPER_MASK) | (look(LOOK_SLOWED)->style & PAPER_MASK);
    int step = health_in(creep, HEALTH_STEPS) - 1;
    if (is_slowed && !is_tinted && board->tick / TWINKLE_TICKS % 2)
        board_put(board, at, look(LOOK_SLOWED));
    else if (creep->health < creep->full_health)
        board_put_as(board, at, look(is_tinted ? LOOK_SLOWED : LOOK_HEALTH), style,
                     (wchar_t[]){L' ', L"▁▂▃▄▅"[step], 0}, (char[]){' ', "..::!"[step], 0});
    board_put_styled(board, at, body, style);
}

// The pixels of its step that a creep has paid for. A crowd moves in longer hops, since every move
// of every sprite has to be sent to the terminal.
static int pixels_walked(const DefenseState *state, const Creep *creep, Direction way, int side) {
    int cost = defense_step_cost(&state->layout, defense_gait(creep), creep->tile, way);
    int hops = clamp_int(HOPS_FOR_ALL / state->siege->creep_count, 1, side);
    return min_int(hops, hops * creep->progress / cost) * side / hops;
}

static void draw_large_creep(const Picture *picture, Point at, const Creep *creep) {
    Board *board = &picture->scene->board;
    Direction way = flow_field_direction(defense_field_of(picture->state, creep), creep->tile);
    int side = board->scale.pixels.width, pixels = pixels_walked(picture->state, creep, way, side);
    Point step = direction_offset(way), shift = {step.x * pixels, step.y * pixels};
    Tag tag = tag_of(defense_creep_glyph(creep->kind));
    board_put_sprite(board, at, &tag, way, 2 * pixels / side, shift);
    if (creep->health < creep->full_health) {
        Rect bar = {shift.x, shift.y - (side < LEAST_SIDE_FOR_A_BADGE), health_in(creep, side), 1};
        if (creep->chill_percent > 0)
            board_paint(board, at, bar, look(LOOK_SLOWED), style_ink(look(LOOK_SLOWED)->style));
        else
            board_paint(board, at, bar, look(LOOK_HEALTH), style_ink(health_ink(creep)));
    }
}

void defense_draw_creeps(const Picture *picture) {
    Board *board = &picture->scene->board;
    bool are_large = shows_sprite(board, look(LOOK_PLAIN));
    for (int index = picture->state->siege->creep_count - 1; index >= 0; index--) {
        const Creep *creep = &picture->state->creeps[index];
        Point at = place(picture, creep->tile);
        if (board_shows(board, at) && are_large)
            draw_large_creep(picture, at, creep);
        else if (board_shows(board, at))
            draw_small_creep(board, at, creep);
    }
}

Tag defense_tag_creep(const Picture *picture, const Creep *creep) {
    if (creep->id == ANY_WALKER)
        return tag_of(look(LOOK_SPAWN));
    Tag tag =
        tag_labelled(look(LOOK_NOTE), look(LOOK_NOTE)->style, "%02d", defense_creep_number(creep));
    Board *board = &picture->scene->board;
    Point at = place(picture, creep->tile);
    if (picture->scene->xray || !shows_sprite(board, look(LOOK_PLAIN)) ||
        !callout_draw(board, at, &tag))
        board_put_tag(board, at, &tag);
    return tag;
}

// A tower's reloading tells how long ago it fired.
static void draw_shot(const Picture *picture, Point from, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    Point target = place(picture, tower->target);
    Happenings shot = {0};
    happenings_note(
        &shot,
        (Happening){defense_is_plain_wall(tower) ? HAPPENING_DART : HAPPENING_SHOT, target, from});
    if (tower->kind == TOWER_CANNON && shows_sprite(&picture->scene->board, look(LOOK_CANNON)))
        happenings_note(&shot, (Happening){HAPPENING_BLAST, target});
    shot.tick = stats->reload_ticks - tower->reload_ticks;
    effects_draw(&picture->scene->board, defense_effects, &shot);
}

void defense_draw_shots(const Picture *picture) {
    const Board *board = &picture->scene->board;
    if (world_is_over(picture->scene->world))
        return;
    // On small tiles the walls' darts would bury a crowd, and flood a slow terminal.
    bool shows_darts =
        shows_sprite(board, look(LOOK_PLAIN)) ||
        (board->canvas->medium != MEDIUM_ASCII && picture->state->siege->creep_count < LEAST_CROWD);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        const Tower *tower = defense_tower_at(picture->state, at);
        if (tower && tower->reload_ticks > 0 && (shows_darts || !defense_is_plain_wall(tower)))
            draw_shot(picture, at, tower);
    }
}
