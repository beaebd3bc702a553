#include "snake/view/draw.h"

#include "snake/level/format.h"
#include "snake/view/body.h"
#include "snake/view/glyphs.h"
#include "snake/view/layers.h"
#include "snake/view/panel.h"
#include "snake/view/status.h"
#include "snake/view/view.h"
#include "snake/view/why.h"
#include "snake/view/xray.h"

static void draw_walls(Board *board, const Level *level) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (level_tile(level, at) == SNAKE_WALL)
            board_put(board, at, &snake_glyphs[SNAKE_GLYPH_WALL]);
}

static void draw_crash(Board *board, const Snake *snake) {
    Point head = point_of(board->size, snake_head(snake));
    Point hit = point_step(head, snake->state->heading);
    board_put(board, size_contains(board->size, hit) ? hit : head,
              &snake_glyphs[SNAKE_GLYPH_CRASH]);
}

// A meal stays in sight while the head slides over it.
static void draw_food(Board *board, const Snake *snake) {
    const Glyph *food = &snake_glyphs[SNAKE_GLYPH_FOOD];
    bool is_eating = snake->state->meals && !snake->state->hunger && board->phase < PHASES;
    if (is_eating && body_is_broad(board))
        board_put(board, point_of(board->size, snake_head(snake)), food);
    if (snake->state->food != NO_TILE)
        board_put(board, point_of(board->size, snake->state->food), food);
}

// Its food is not drawn, since that may be where the player's will land.
static void draw_ghost(Board *board, const Snake *ghost) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        if (snake_index_of(ghost, tile) != SNAKE_NOT_ON_BODY)
            board_put(board, at,
                      &snake_glyphs[tile == snake_head(ghost) ? SNAKE_GLYPH_GHOST_HEAD
                                                              : SNAKE_GLYPH_GHOST]);
    }
}

static void draw_play(Scene *scene) {
    const World *world = scene->world;
    const Snake *snake = world->self;
    Board *board = &scene->board;
    const World *ghost = snake_ghost(scene);
    if (ghost)
        draw_ghost(board, ghost->self);
    draw_food(board, snake);
    snake_draw_body(board, world);
    if (world->now->outcome == OUTCOME_LOST)
        draw_crash(board, snake);
    snake_write_status(scene, ghost);

    const SnakeMind *mind =
        scene->mind->decided && !world_is_over(world) ? scene->mind->memory : NULL;
    if (mind) {
        Arena arena = {0};
        SnakeDecision decision = snake_decision(mind, world, &arena);
        snake_draw_layers(scene, mind, &decision);
        snake_write_next(scene, &decision);
        arena_free(&arena);
    } else {
        snake_write_advice(scene);
    }
    snake_write_panel(scene, mind);
}

void snake_draw(Scene *scene) {
    scene->agents = 1;
    draw_walls(&scene->board, scene->world->level);
    (scene->xray ? snake_draw_xray : draw_play)(scene);
}

Point snake_focus(const Scene *scene) {
    return point_of(scene->world->level->size, snake_head(scene->world->self));
}
