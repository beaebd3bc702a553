#include "duel/view/draw.h"

#include "duel/rules/state.h"
#include "duel/view/glyphs.h"
#include "duel/view/riders.h"

void duel_draw(Scene *scene) {
    Board *board = &scene->board;
    const Duel *duel = scene->world->self;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (level_tile(scene->world->level, at) == DUEL_WALL)
            board_put(board, at, &duel_glyphs[DUEL_GLYPH_WALL]);
    duel_draw_riders(board, &duel->field, !world_is_over(scene->world));
}

Point duel_focus(const World *world, const View *view) {
    (void)view;
    return point_of(world->level->size, duel_rider(&((const Duel *)world->self)->field, 0)->head);
}

const char *duel_xray(const Scene *scene, Xray *xray) {
    (void)scene;
    (void)xray;
    return "This brain does not search.";
}
