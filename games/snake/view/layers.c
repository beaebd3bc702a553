#include "snake/view/layers.h"

#include "engine/paint.h"
#include "engine/route.h"
#include "snake/view/glyphs.h"

// Overlays leave the body's tiles alone, so that its line stays easy to follow.
static bool is_bare(const Snake *snake, Tile tile) {
    return snake_is_free(snake, tile) && tile != snake->state->food;
}

static int steps_to_food(const SnakeMind *mind, Tile tile) {
    if (mind->rule == SNAKE_RULE_PLAN)
        return bfs_steps(&mind->planner.walker.fields[0], tile);
    if (snake_mind_is_on_cycle(mind))
        return mind->cycle->size ? snake_cycle_distance(mind->cycle, tile, mind->sketch.food)
                                 : BFS_UNREACHED;
    return bfs_steps(&mind->scout.from_food, tile);
}

static void draw_field(Scene *scene, const SnakeMind *mind) {
    Board *board = &scene->board;
    if (steps_to_food(mind, mind->sketch.food) == BFS_UNREACHED)
        scene->empty[LAYER_FIELD] = "no distances: it is not after the food just now";
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (is_bare(scene->world->self, tile_of(board->size, at)))
            paint_distance(board, at, steps_to_food(mind, tile_of(board->size, at)),
                           &snake_glyphs[SNAKE_GLYPH_DISTANCE]);
}

static void draw_arrows(Scene *scene, const Tile *next, int glyph) {
    Board *board = &scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        if (is_bare(scene->world->self, tile) && next[tile] != NO_TILE)
            route_draw(board, (Tile[]){tile, next[tile]}, 2, &snake_glyphs[glyph]);
    }
}

static void draw_safety(Scene *scene, const SnakeMind *mind) {
    Board *board = &scene->board;
    const SnakeScout *scout = &mind->scout;
    bool in_lanes = mind->rule == SNAKE_RULE_HOME || mind->rule == SNAKE_RULE_REJOIN ||
                    (mind->rule == SNAKE_RULE_PLAN && mind->planner.style != SNAKE_STYLE_FREE);
    if (in_lanes)
        draw_arrows(scene, mind->lanes.next, SNAKE_GLYPH_LANES);
    else if (snake_mind_is_on_cycle(mind))
        draw_arrows(scene, mind->cycle->next, SNAKE_GLYPH_CYCLE);
    for (Tile tile = scout->tail; tile != NO_TILE; tile = scout->from_head.parent[tile])
        board_put(board, point_of(board->size, tile), &snake_glyphs[SNAKE_GLYPH_ESCAPE]);
    if (!in_lanes && !snake_mind_is_on_cycle(mind) && scout->tail == NO_TILE)
        scene->empty[LAYER_VIEW] = scout->from_head.reached ? "there is no way to the tail"
                                                            : "it has not looked for its tail";
}

void snake_draw_layers(Scene *scene, const SnakeMind *mind) {
    int progress = snake_mind_progress(mind, scene->world);
    if (view_shows(scene->view, LAYER_FIELD))
        draw_field(scene, mind);
    if (view_shows(scene->view, LAYER_VIEW))
        draw_safety(scene, mind);
    if (view_shows(scene->view, LAYER_PATHS) || scene->view->hint)
        snake_route_draw(&scene->board, mind->sketch.route + progress,
                         mind->sketch.moves - progress, SNAKE_GLYPH_ROUTE);
    if (scene->view->hint && mind->plan->moves)
        board_highlight(&scene->board,
                        point_of(scene->board.size, mind->sketch.route[progress + 1]),
                        STYLE_REVERSE);
}
