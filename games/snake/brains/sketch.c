#include "snake/brains/sketch.h"

#include <string.h>

void snake_sketch_init(SnakeSketch *sketch, const Snake *snake, Arena *arena) {
    int area = size_area(snake->grid.size);
    *sketch = (SnakeSketch){.room = snake->room, .goal = snake->goal, .food = NO_TILE};
    sketch->most_moves = 2 * snake->room;
    // One entry before the trail gives a snake of one tile a neck to look at.
    Tile *tiles = ARENA_ARRAY(arena, Tile, 1 + snake->room + sketch->most_moves);
    tiles[0] = NO_TILE;
    sketch->trail = sketch->route = tiles + 1;
    sketch->opened_before = ARENA_ARRAY(arena, int32_t, sketch->most_moves + 1);
    sketch->opens = ARENA_ARRAY(arena, int32_t, area + 1);
    sketch->opens[area] = INT32_MAX;
}

static void erase(SnakeSketch *sketch) {
    for (int index = 0; index < sketch->covered + sketch->moves; index++)
        sketch->opens[sketch->trail[index]] = 0;
    sketch->moves = 0;
}

static void lay_body(SnakeSketch *sketch, int covered, int length, Tile food) {
    sketch->covered = covered;
    sketch->length = length;
    sketch->food = food;
    sketch->route = sketch->trail + covered - 1;
    for (int index = 0; index < covered; index++)
        sketch->opens[sketch->trail[index]] = index + 1 + length - covered;
}

void snake_sketch_load(SnakeSketch *sketch, const Snake *snake) {
    const SnakeState *state = snake->state;
    erase(sketch);
    for (int index = 0; index < state->covered; index++)
        sketch->trail[index] = snake_segment(snake, index);
    lay_body(sketch, state->covered, state->length, state->food);
}

void snake_sketch_copy(SnakeSketch *sketch, const SnakeSketch *other) {
    erase(sketch);
    memcpy(sketch->trail, other->trail, (size_t)other->covered * sizeof *sketch->trail);
    lay_body(sketch, other->covered, other->length, other->food);
}

int snake_sketch_astray(const SnakeSketch *sketch, const SnakeRoads *roads) {
    int tail = snake_sketch_tail_index(sketch);
    for (int index = sketch->covered + sketch->moves - 1; index > max_int(tail, 0); index--)
        if (!snake_roads_allow(roads, sketch->trail[index - 1], sketch->trail[index]))
            return index - tail;
    return 0;
}
