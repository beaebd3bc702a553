#include "snake/view/layers.h"

#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "snake/view/body.h"
#include "snake/view/glyphs.h"

static bool is_bare(const Snake *snake, Tile tile) {
    return snake_is_free(snake, tile) && tile != snake->state->food;
}

static bool shows_body(const Board *board, Point at) {
    return board_shows(board, at) &&
           board_glyph_in(board, board_middle_of(board, at)) == &snake_glyphs[SNAKE_GLYPH_BODY];
}

// A narrow body hides the line, so there the route is an arrow beside each of its tiles.
void snake_draw_route(Board *board, SnakeRoute route, int glyph) {
    route_draw(board, route.tiles, route.moves + 1, &snake_glyphs[glyph]);
    if (body_is_broad(board) || board_is_zoomed_out(board))
        return;
    Style style = board_is_painted(board) ? INK_PLAIN : snake_glyphs[glyph].style;
    for (int move = route.moves - 1; move > 0; move--) {
        Point at = point_of(board->size, route.tiles[move]);
        Direction way = direction_between_tiles(route.tiles[move], route.tiles[move + 1]);
        if (shows_body(board, at))
            paint_side_arrow(board, at, way, &snake_glyphs[SNAKE_GLYPH_CROSSING],
                             style | STYLE_BOLD);
    }
}

// Without its own shade, a line could not be told from the route.
void snake_draw_cycle(Board *board, const SnakeCycle *cycle) {
    const Glyph *glyph = &snake_glyphs[SNAKE_GLYPH_CYCLE];
    Style style = style_shade(glyph->style, 2);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at), next = cycle->next[tile];
        if (next != NO_TILE && board_is_painted(board))
            route_link(board, at, point_of(board->size, next), glyph, style);
        else if (next != NO_TILE)
            paint_arrow(board, at, direction_between_tiles(tile, next), glyph);
    }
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
        if (is_bare(mind->snake, tile_of(board->size, at)))
            paint_distance(board, at, steps_to_food(mind, tile_of(board->size, at)),
                           &snake_glyphs[SNAKE_GLYPH_DISTANCE]);
}

static void draw_lanes(Board *board, const SnakeMind *mind) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at), next = mind->lanes.next[tile];
        if (is_bare(mind->snake, tile) && next != NO_TILE)
            paint_arrow(board, at, direction_between_tiles(tile, next),
                        &snake_glyphs[SNAKE_GLYPH_LANES]);
    }
}

static void draw_way_out(Board *board, const SnakeDoor *door) {
    for (int move = 1; move <= door->moves; move++)
        board_put(board, point_of(board->size, door->way[move]), &snake_glyphs[SNAKE_GLYPH_ESCAPE]);
}

static void draw_safety(Scene *scene, const SnakeMind *mind) {
    Board *board = &scene->board;
    const SnakeScout *scout = &mind->scout;
    bool in_lanes = mind->rule == SNAKE_RULE_HOME || mind->rule == SNAKE_RULE_REJOIN ||
                    (mind->rule == SNAKE_RULE_PLAN && mind->planner.style != SNAKE_STYLE_FREE);
    if (in_lanes)
        draw_lanes(board, mind);
    else if (snake_mind_is_on_cycle(mind))
        snake_draw_cycle(board, mind->cycle);
    else if (scout->tail == NO_TILE && !mind->door.moves)
        scene->empty[LAYER_VIEW] = scout->from_head.reached ? "there is no way to the tail"
                                                            : "it has not looked for its tail";
    for (Tile tile = scout->tail; tile != NO_TILE; tile = scout->from_head.parent[tile])
        board_put(board, point_of(board->size, tile), &snake_glyphs[SNAKE_GLYPH_ESCAPE]);
    draw_way_out(board, &mind->door);
}

// What would be left of it by now.
static void draw_way_not_taken(Board *board, const Snake *snake, SnakeRoute route, int progress) {
    for (int move = progress + 1; move < route.moves; move++)
        if (is_bare(snake, route.tiles[move]))
            board_put(board, point_of(board->size, route.tiles[move]),
                      &snake_glyphs[SNAKE_GLYPH_SHORTER]);
}

// On the edge that the move would cross, as the route may enter the same tile from another side.
static void draw_barred_move(Board *board, const Tile *tiles) {
    const Glyph *glyph = &snake_glyphs[SNAKE_GLYPH_REFUSED];
    Size cells = board_tile_cells(board);
    Point step = direction_offset(direction_between_tiles(tiles[0], tiles[1]));
    Point edge = {(1 - step.x) * (cells.width - 1) / 2,
                  ((1 - step.y) * (cells.height - 1) + 1) / 2};
    if (cells.height == 1)
        edge.x = cells.width - 1;
    if (board_is_zoomed_out(board))
        board_put(board, point_of(board->size, tiles[1]), glyph);
    else
        board_sketch(board, point_of(board->size, tiles[1]), edge, glyph, glyph->style, "×");
}

void snake_draw_layers(Scene *scene, const SnakeMind *mind, const SnakeDecision *decision) {
    if (view_shows(scene->view, LAYER_FIELD))
        draw_field(scene, mind);
    if (view_shows(scene->view, LAYER_VIEW))
        draw_safety(scene, mind);
    if (view_shows(scene->view, LAYER_PATHS) || scene->view->hint) {
        draw_way_not_taken(&scene->board, mind->snake, decision->shorter,
                           snake_mind_progress(mind, scene->world));
        draw_way_not_taken(&scene->board, mind->snake, decision->barred, 0);
        snake_draw_route(&scene->board, decision->route, SNAKE_GLYPH_ROUTE);
    }
    if (decision->reason == SNAKE_REASON_LANES)
        draw_barred_move(&scene->board, decision->barred.tiles + decision->barred_move);
}
