#include "snake/rules/state.h"

// Drawing until a free tile comes up is uniform, and takes few draws over a whole game.
void snake_place_food(Snake *snake, Random *random) {
    SnakeState *state = snake->state;
    state->food = NO_TILE;
    if (state->covered == snake->room)
        return;
    do
        state->food = random_below(random, size_area(snake->grid.size));
    while (!snake_is_free(snake, state->food));
}

static Direction first_heading(const Grid *grid, Tile start) {
    Direction heading = EAST;
    while (!grid_can_step(grid, start, heading))
        heading = (heading + 1) % FOUR_WAYS;
    return heading;
}

void *snake_open(World *world) {
    const Level *level = world->level;
    Snake *snake = world->self = ARENA_NEW(&world->cache, Snake);
    snake->room = snake_survey(level, &snake->grid, &world->cache);
    snake->goal = level->values[SNAKE_SETTING_GOAL].given ? level_number(level, SNAKE_SETTING_GOAL)
                                                          : snake->room;
    snake->slots = ARENA_ARRAY(&world->cache, int32_t, size_area(level->size));
    snake->ring = ARENA_ARRAY(&world->state, uint16_t, snake->room);
    snake->state = ARENA_NEW(&world->state, SnakeState);

    Tile start = level_find(level, SNAKE_START, 0);
    snake->ring[0] = (uint16_t)start;
    snake->state->covered = 1;
    snake->state->length = level_number(level, SNAKE_SETTING_LENGTH);
    snake->state->heading = first_heading(&snake->grid, start);
    snake->state->races_ghost = level_number(level, SNAKE_SETTING_GHOST);
    snake_refresh(world);
    snake_place_food(snake, &world->now->random);
    world->now->score = snake->state->length;
    world->now->waiting = true;
    return snake;
}

void snake_refresh(World *world) {
    Snake *snake = world->self;
    for (Tile tile = 0; tile < size_area(snake->grid.size); tile++)
        snake->slots[tile] = SNAKE_NOT_ON_BODY;
    for (int index = 0; index < snake->state->covered; index++)
        snake->slots[snake_segment(snake, index)] = (snake->state->tail_slot + index) % snake->room;
}
