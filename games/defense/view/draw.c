#include "defense/view/draw.h"

#include "defense/view/layers.h"
#include "defense/view/panel.h"
#include "defense/view/status.h"
#include "defense/view/why.h"
#include "defense/view/xray.h"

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
        draw_numbered(board, at, look(defense_tower_looks[tower->kind]), tower->rank + 1);
}

static void draw_ground(const Picture *picture) {
    Board *board = &picture->scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        char symbol = level_tile(picture->state->layout.level, at);
        const Tower *tower = defense_tower_at(picture->state, at);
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

// A shot shows for one tick; under the view layer it stays, as a line to the tower's target.
static void draw_shot(const Picture *picture, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    bool fresh = tower->reload_ticks == stats->reload_ticks;
    if (!fresh && !(shows(picture, LAYER_VIEW) && tower->reload_ticks > 0))
        return;
    Board *board = &picture->scene->board;
    Point from = place(picture, tower->tile), to = place(picture, tower->target);
    Style ink = look(defense_tower_looks[tower->kind])->style & INK_MASK;
    paint_line(board, from, to, &picture->state->grids[GAIT_WALK], look(LOOK_SHOT),
               ink | STYLE_BOLD);
    if (fresh)
        board_highlight(board, from, STYLE_BOLD);
    for (int direction = 0; fresh && stats->traits & SPLASHES && direction < EIGHT_WAYS;
         direction++)
        if (grid_is_open(&picture->state->grids[GAIT_WALK], point_step(to, direction)))
            board_put_styled(board, point_step(to, direction), look(LOOK_BLAST), ink);
}

static void draw_creep(const Picture *picture, const Creep *creep) {
    Board *board = &picture->scene->board;
    Point at = place(picture, creep->tile);
    if (!board_shows(board, at))
        return;
    const Glyph *body = look(defense_creep_looks[creep->kind]);
    bool slowed = creep->chill_percent > 0;
    Style style = slowed ? INK_SKY | STYLE_BOLD : body->style;
    int health = (int)(((int64_t)creep->health * HEALTH_STEPS - 1) / creep->full_health);
    bool twinkles = slowed && picture->scene->world->now->tick % 6 < 2;
    board_put(board, at, look(twinkles ? LOOK_SLOWED : LOOK_HEALTH + health));
    board_put_styled(board, at, body, style | (creep->was_hit ? STYLE_UNDERLINE : 0));
}

static void draw_battle(const Picture *picture) {
    const DefenseState *state = picture->state;
    for (int index = 0; index < state->siege->tower_count; index++)
        draw_shot(picture, &state->towers[index]);
    for (int index = 0; index < MARKS; index++) {
        Mark mark = state->siege->marks[index];
        if (mark.ticks > 0)
            board_put(&picture->scene->board, place(picture, mark.tile),
                      look(mark.leaked ? LOOK_LEAK : LOOK_DEATH));
    }
    for (int index = state->siege->creep_count - 1; index >= 0; index--)
        draw_creep(picture, &state->creeps[index]);
}

void defense_draw(Scene *scene) {
    const DefenseState *state = scene->world->self;
    const Mind *mind = scene->mind;
    bool over = world_is_over(scene->world);
    bool building = !scene->autopilot && !scene->xray && !over;
    Point cursor = building ? scene->view->cursor : (Point){-1, -1};
    Picture picture = {
        .scene = scene,
        .state = state,
        .preview = defense_preview(scene->view, scene->world, cursor),
        .builder = mind && (mind->decided || mind->thinking) && !over ? mind->memory : NULL,
        .inspected = defense_inspected(state, scene->view),
        .tower = defense_tower_at(state, cursor),

    };
    scene->agents = 1 + state->siege->creep_count;
    draw_ground(&picture);
    if (scene->xray)
        defense_draw_xray(&picture);
    else
        defense_draw_layers(&picture);
    draw_battle(&picture);
    if (picture.inspected)
        board_highlight(&scene->board, place(&picture, picture.inspected->tile), STYLE_REVERSE);
    defense_write_status(&picture);
    if (!scene->xray) {
        defense_write_why(&picture);
        defense_write_panel(&picture);
    }
}
