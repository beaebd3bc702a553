#include "snake/view.h"

#include "engine/paint.h"
#include "snake/glyphs.h"
#include "snake/xray.h"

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

// Overlays leave the body's tiles alone, so that its line stays easy to follow.
static bool is_bare(const Snake *snake, Tile tile) {
    return snake->grid.weight[tile] != GRID_BLOCKED && snake->slots[tile] == SNAKE_NOT_ON_BODY &&
           tile != snake->state->food;
}

static int steps_to_food(const SnakeMind *plan, Tile tile) {
    if (plan->rule == SNAKE_RULE_PLAN)
        return bfs_steps(&plan->planner.walker.fields[0], tile);
    if (snake_mind_is_on_cycle(plan))
        return plan->cycle.size ? snake_cycle_distance(&plan->cycle, tile, plan->sketch.food)
                                : BFS_UNREACHED;
    return bfs_steps(&plan->scout.from_food, tile);
}

static void draw_field(Scene *scene, const SnakeMind *plan) {
    Board *board = &scene->board;
    if (steps_to_food(plan, plan->sketch.food) == BFS_UNREACHED)
        scene->empty[LAYER_FIELD] = "no distances: it is not after the food just now";
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (is_bare(scene->world->self, tile_of(board->size, at)))
            paint_distance(board, at, steps_to_food(plan, tile_of(board->size, at)),
                           &snake_glyphs[SNAKE_GLYPH_DISTANCE]);
}

static void draw_arrows(Scene *scene, const Tile *next, int glyph) {
    Board *board = &scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        if (is_bare(scene->world->self, tile) && next[tile] != NO_TILE)
            paint_route(board, (Tile[]){tile, next[tile]}, 2, &snake_glyphs[glyph]);
    }
}

static void draw_safety(Scene *scene, const SnakeMind *plan) {
    Board *board = &scene->board;
    const SnakeScout *scout = &plan->scout;
    bool in_lanes = plan->rule == SNAKE_RULE_HOME || plan->rule == SNAKE_RULE_REJOIN ||
                    (plan->rule == SNAKE_RULE_PLAN && plan->planner.style != SNAKE_STYLE_FREE);
    if (in_lanes)
        draw_arrows(scene, plan->lanes.next, SNAKE_GLYPH_LANES);
    else if (snake_mind_is_on_cycle(plan))
        draw_arrows(scene, plan->cycle.next, SNAKE_GLYPH_CYCLE);
    for (Tile tile = scout->tail; tile != NO_TILE; tile = scout->from_head.parent[tile])
        board_put(board, point_of(board->size, tile), &snake_glyphs[SNAKE_GLYPH_ESCAPE]);
    if (!in_lanes && !snake_mind_is_on_cycle(plan) && scout->tail == NO_TILE)
        scene->empty[LAYER_VIEW] = scout->from_head.reached ? "there is no way to the tail"
                                                            : "it has not looked for its tail";
}

static void draw_plan(Scene *scene, const SnakeMind *plan) {
    int progress = snake_mind_progress(plan, scene->world);
    if (view_shows(scene->view, LAYER_FIELD))
        draw_field(scene, plan);
    if (view_shows(scene->view, LAYER_VIEW))
        draw_safety(scene, plan);
    if (view_shows(scene->view, LAYER_PATHS) || scene->view->hint)
        snake_paint_route(&scene->board, plan->sketch.route + progress,
                          plan->sketch.moves - progress, SNAKE_GLYPH_ROUTE);
    if (scene->view->hint && plan->stint)
        board_highlight(&scene->board,
                        point_of(scene->board.size, plan->sketch.route[progress + 1]),
                        STYLE_REVERSE);
}

void snake_draw(Scene *scene) {
    const Snake *snake = scene->world->self;
    const SnakeMind *plan = snake_plan_on_show(scene);
    scene->agents = 1;
    snake_paint_terrain(&scene->board, scene->world->level);
    if (scene->xray) {
        snake_draw_xray(scene);
        return;
    }
    draw_snake(&scene->board, snake);
    if (scene->world->now->outcome == OUTCOME_LOST)
        draw_crash(&scene->board, snake);
    if (plan)
        draw_plan(scene, plan);
    snake_write_commentary(scene);
}

Point snake_focus(const World *world, const View *view) {
    (void)view;
    return point_of(world->level->size, snake_head(world->self));
}
