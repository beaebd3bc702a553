#include "snake/view/draw.h"

#include "snake/view/glyphs.h"
#include "snake/view/layers.h"
#include "snake/view/panel.h"
#include "snake/view/status.h"
#include "snake/view/why.h"
#include "snake/view/xray.h"

static void draw_snake(Board *board, const Snake *snake) {
    int last = snake->state->covered - 1;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        int index = snake_index_of(snake, tile);
        if (index != SNAKE_NOT_ON_BODY)
            snake_paint_segment(board, index > 0 ? snake_segment(snake, index - 1) : NO_TILE, tile,
                                index < last ? snake_segment(snake, index + 1) : NO_TILE);
    }
    if (snake->state->food != NO_TILE)
        board_put(board, point_of(board->size, snake->state->food),
                  &snake_glyphs[SNAKE_GLYPH_FOOD]);
}

static void draw_crash(Board *board, const Snake *snake) {
    Point head = point_of(board->size, snake_head(snake));
    Point hit = point_step(head, snake->state->heading);
    board_put(board, size_contains(board->size, hit) ? hit : head,
              &snake_glyphs[SNAKE_GLYPH_CRASH]);
}

void snake_draw(Scene *scene) {
    const Snake *snake = scene->world->self;
    const SnakeMind *mind = snake_mind_on_show(scene);
    scene->agents = 1;
    snake_paint_terrain(&scene->board, scene->world->level);
    if (scene->xray) {
        snake_draw_xray(scene);
        return;
    }
    draw_snake(&scene->board, snake);
    if (scene->world->now->outcome == OUTCOME_LOST)
        draw_crash(&scene->board, snake);
    if (mind)
        snake_draw_layers(scene, mind);
    snake_write_status(scene);
    snake_write_why(scene, mind);
    snake_write_panel(scene, mind);
}

Point snake_focus(const World *world, const View *view) {
    (void)view;
    return point_of(world->level->size, snake_head(world->self));
}
