#include "snake/view/short_way.h"

#include "ai/bfs.h"

typedef struct {
    const Snake *snake;
    int moves_to_beat;
} Quest;

static int distance_to_food(const Snake *snake, Tile tile) {
    Size size = snake->grid.size;
    return point_manhattan(point_of(size, tile), point_of(size, snake->state->food));
}

// With `moves` made already. The tail rests until the snake has unrolled.
static bool can_step(const Snake *snake, Tile from, Direction way, int moves) {
    const SnakeState *state = snake->state;
    if (!grid_can_step(&snake->grid, from, way) || (moves == 0 && snake_is_reversal(state, way)))
        return false;
    int index = snake_index_of(snake, from + snake->grid.offset[way]);
    return index == SNAKE_NOT_ON_BODY || index + state->length - state->covered <= moves;
}

static int hopeful_steps(const void *context, int32_t from, int moves, int32_t *found) {
    const Quest *quest = context;
    int count = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        Tile to = from + quest->snake->grid.offset[way];
        if (can_step(quest->snake, from, way, moves) &&
            moves + 1 + distance_to_food(quest->snake, to) < quest->moves_to_beat)
            found[count++] = to;
    }
    return count;
}

static bool is_food(const void *context, int32_t tile) {
    return tile == ((const Quest *)context)->snake->state->food;
}

SnakeRoute snake_short_way(const Snake *snake, int moves_to_beat, Arena *arena) {
    Bfs bfs;
    bfs_init(&bfs, size_area(snake->grid.size), arena);
    bfs_begin(&bfs);
    bfs_add_source(&bfs, snake_head(snake));
    if (bfs_flood_graph(&bfs, &(Graph){hopeful_steps, is_food, &(Quest){snake, moves_to_beat}}) < 0)
        return (SnakeRoute){0};
    Tile *tiles = ARENA_ARRAY(arena, Tile, moves_to_beat);
    return (SnakeRoute){tiles, bfs_route(&bfs, snake->state->food, tiles) - 1};
}

Tile snake_straight_way_obstacle(const Snake *snake) {
    Size size = snake->grid.size;
    Tile at = snake_head(snake);
    for (int moves = 0; at != snake->state->food; moves++) {
        Point span = point_subtract(point_of(size, snake->state->food), point_of(size, at));
        Direction way =
            abs(span.x) > abs(span.y) ? (span.x > 0 ? EAST : WEST) : (span.y > 0 ? SOUTH : NORTH);
        if (!can_step(snake, at, way, moves))
            return at + snake->grid.offset[way];
        at += snake->grid.offset[way];
    }
    return NO_TILE;
}
