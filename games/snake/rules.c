#include "snake/rules.h"

#include <string.h>

#include "ai/reach.h"
#include "engine/census.h"

int snake_survey(const Level *level, Grid *grid, Arena *arena) {
    int area = size_area(level->size);
    grid_init(grid, level->size, arena);
    for (Tile tile = 0; tile < area; tile++)
        grid->weight[tile] = level->tiles[tile] == SNAKE_WALL ? GRID_BLOCKED : GRID_FLOOR;
    grid_refresh(grid);

    Arena scratch = {0};
    Bfs bfs;
    bfs_init(&bfs, area, &scratch);
    reach_from(&bfs, grid, census_list(level, SNAKE_START, &scratch));
    for (Tile tile = 0; tile < area; tile++)
        if (bfs_steps(&bfs, tile) == BFS_UNREACHED)
            grid->weight[tile] = GRID_BLOCKED;
    grid_refresh(grid);
    arena_free(&scratch);
    return bfs.reached;
}

static bool is_free(const Snake *snake, Tile tile) {
    return snake->grid.weight[tile] != GRID_BLOCKED && snake->slots[tile] == SNAKE_NOT_ON_BODY;
}

// Drawing until a free tile comes up is uniform, and takes few draws over a whole game.
static void place_food(Snake *snake, Random *random) {
    SnakeState *state = snake->state;
    state->food = NO_TILE;
    if (state->covered == snake->room)
        return;
    do
        state->food = random_below(random, size_area(snake->grid.size));
    while (!is_free(snake, state->food));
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
    snake_refresh(world);
    place_food(snake, &world->now->random);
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

// A snake of one tile has no neck.
static bool is_reversal(const SnakeState *state, Direction direction) {
    return state->covered > 1 && direction == direction_opposite(state->heading);
}

const char *snake_turn_refusal(const World *world, Direction direction) {
    const SnakeState *state = ((const Snake *)world->self)->state;
    if (state->turn_count == SNAKE_MAX_TURNS)
        return "Enough turns are waiting already.";
    Direction last = state->turn_count ? state->turns[state->turn_count - 1] : state->heading;
    if (direction == last && !world->now->waiting)
        return "The snake is going that way already.";
    bool reverses = state->turn_count ? state->length > 1 && direction == direction_opposite(last)
                                      : is_reversal(state, direction);
    return reverses ? "The snake cannot reverse into its neck." : NULL;
}

const char *snake_apply(World *world, Command command) {
    SnakeState *state = ((Snake *)world->self)->state;
    if (world_is_over(world))
        return "The game is over.";
    if (command.action != SNAKE_STEER || command.value < 0 || command.value >= FOUR_WAYS)
        return "The snake steers north, east, south or west.";
    if (command.option == SNAKE_TURN_AT_ONCE) {
        if (is_reversal(state, command.value))
            return "The snake cannot reverse into its neck.";
        state->turn_count = 0;
    } else {
        const char *refusal = snake_turn_refusal(world, command.value);
        if (refusal)
            return refusal;
    }
    state->turns[state->turn_count++] = command.value;
    world->now->waiting = false;
    return NULL;
}

static void take_next_turn(SnakeState *state) {
    if (!state->turn_count)
        return;
    // A turn that was fair for a snake of one tile is dropped if a meal has since given it a neck.
    if (!is_reversal(state, state->turns[0]))
        state->heading = state->turns[0];
    state->turn_count--;
    memmove(state->turns, state->turns + 1, (size_t)state->turn_count * sizeof *state->turns);
}

bool snake_would_crash(const Snake *snake, Direction direction) {
    const SnakeState *state = snake->state;
    Tile head = snake_head(snake);
    if (!grid_can_step(&snake->grid, head, direction) || is_reversal(state, direction))
        return true;
    int slot = snake->slots[head + snake->grid.offset[direction]];
    bool tail_is_leaving = slot == state->tail_slot && state->covered == state->length;
    return slot != SNAKE_NOT_ON_BODY && !tail_is_leaving;
}

static void advance(Snake *snake, Tile target) {
    SnakeState *state = snake->state;
    if (state->covered == state->length) {
        Tile tail = snake_segment(snake, 0);
        state->tail_follows += tail == target;
        snake->slots[tail] = SNAKE_NOT_ON_BODY;
        state->tail_slot = (state->tail_slot + 1) % snake->room;
        state->covered--;
    }
    int slot = (state->tail_slot + state->covered++) % snake->room;
    snake->ring[slot] = (uint16_t)target;
    snake->slots[target] = slot;
}

void snake_step(World *world) {
    Snake *snake = world->self;
    SnakeState *state = snake->state;
    Moment *now = world->now;
    now->waiting = false;
    take_next_turn(state);
    if (snake_would_crash(snake, state->heading)) {
        now->outcome = OUTCOME_LOST;
        return;
    }
    Tile target = snake_head(snake) + snake->grid.offset[state->heading];
    bool eats = target == state->food;
    if (eats) {
        state->meals++;
        now->score = state->length = min_int(state->length + 1, snake->goal);
    }
    advance(snake, target);
    if (eats)
        place_food(snake, &now->random);
    state->hunger = eats ? 0 : state->hunger + 1;
    now->stalled = state->hunger >= SNAKE_HUNGER_AREAS * size_area(snake->grid.size);
    if (state->covered == snake->goal)
        now->outcome = OUTCOME_WON;
}

const char *snake_audit(const World *world) {
    const Snake *snake = world->self;
    const SnakeState *state = snake->state;
    Size size = snake->grid.size;
    if (state->covered < 1 || state->covered > state->length || state->length > snake->goal)
        return "the length is out of range";
    for (int index = 0; index < state->covered; index++) {
        Tile tile = snake_segment(snake, index);
        if (snake->grid.weight[tile] == GRID_BLOCKED)
            return "the body is in a wall";
        if (snake_index_of(snake, tile) != index)
            return "the body crosses itself";
        Tile behind = index ? snake_segment(snake, index - 1) : tile;
        if (point_manhattan(point_of(size, tile), point_of(size, behind)) > 1)
            return "the body is broken";
    }
    if (state->food == NO_TILE ? state->covered < snake->room : !is_free(snake, state->food))
        return "the food is not on a free tile";
    return NULL;
}
