#include "duel/view/draw.h"

#include "duel/view/glyphs.h"
#include "duel/view/layers.h"
#include "duel/view/panel.h"
#include "duel/view/riders.h"
#include "duel/view/status.h"
#include "duel/view/why.h"
#include "duel/view/xray.h"

static void draw_walls(Board *board, const Level *level) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (level_tile(level, at) == DUEL_WALL)
            board_put(board, at, &duel_glyphs[DUEL_GLYPH_WALL]);
}

// Dots by which to judge a turn.
static void draw_grid(Board *board, const DuelField *field) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (tile_set_has(field->open, tile_of(board->size, at)))
            board_put(board, at, &duel_glyphs[DUEL_GLYPH_FLOOR]);
}

// These show no more than the board does, so a person may have them without being assisted.
static void draw_floor(Scene *scene) {
    DuelView *now = duel_view_now(scene);
    if (view_shows(scene->view, LAYER_FIELD))
        duel_draw_territory(&scene->board, &now->survey);
    else if (board_is_painted(&scene->board) && !board_is_zoomed_out(&scene->board))
        draw_grid(&scene->board, &now->field);
    if (view_shows(scene->view, LAYER_VIEW) && !duel_draw_chambers(&scene->board, now))
        scene->empty[LAYER_VIEW] = "no chokepoints";
}

static void draw_play(Scene *scene) {
    const World *world = scene->world;
    const DuelField *field = &((const Duel *)world->self)->field;
    bool is_over = world_is_over(world);
    const DuelMind *mind = scene->mind->decided && !is_over ? scene->mind->memory : NULL;
    duel_draw_riders(&scene->board, field, !is_over);
    duel_write_status(scene);
    if (!is_over && !scene->bot)
        draw_floor(scene);
    if (mind && (view_shows(scene->view, LAYER_PATHS) || scene->view->hint))
        duel_draw_line(&scene->board, field, &mind->thought.expected, DUEL_LONGEST_LINE);
    if (mind)
        duel_write_next(scene, &mind->thought);
    else
        duel_write_advice(scene);
    duel_write_panel(scene, mind);
}

void duel_draw(Scene *scene) {
    scene->agents = 1;
    draw_walls(&scene->board, scene->world->level);
    (scene->xray ? duel_draw_xray : draw_play)(scene);
}

Point duel_focus(const Scene *scene) {
    return point_of(scene->world->level->size,
                    duel_rider(&((const Duel *)scene->world->self)->field, 0)->head);
}
