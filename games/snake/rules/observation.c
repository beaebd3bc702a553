#include "snake/rules/observation.h"

#include "core/hash.h"
#include "snake/rules/state.h"

char snake_terrain(const World *world, Point at) {
    return level_tile(world->level, at) == SNAKE_WALL ? SNAKE_WALL : '.';
}

void snake_observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Snake *snake = world->self;
    json_point(json, "head", point_of(snake->grid.size, snake_head(snake)));
    if (snake->state->food == NO_TILE)
        json_null(json, "food");
    else
        json_point(json, "food", point_of(snake->grid.size, snake->state->food));
    json_integer(json, "length", snake->state->length);
    json_integer(json, "goal", snake->goal);
    json_text(json, "heading", direction_names[snake->state->heading]);
    turn_queue_write(&snake->state->turns, json);
    json_begin_array(json, "body");
    for (int index = snake->state->covered - 1; index >= 0; index--)
        json_point(json, NULL, point_of(snake->grid.size, snake_segment(snake, index)));
    json_end_array(json);
}

void snake_report(const World *world, Json *json) {
    json_integer(json, "tail_follows", ((const Snake *)world->self)->state->tail_follows);
}

uint64_t snake_fingerprint(const World *world) {
    const Snake *snake = world->self;
    uint64_t hash = hash_fold(hash_fold(0, snake->state->length), snake->state->food);
    for (int index = 0; index < snake->state->covered; index++)
        hash = hash_fold(hash, snake_segment(snake, index));
    return hash;
}
