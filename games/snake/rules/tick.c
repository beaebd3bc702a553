#include "snake/rules/tick.h"

enum { STALL_AFTER_AREAS = 4 }; // times the board's area, in moves with no meal
enum { QUICKEST_PERCENT = 50, MOST_MEALS_TO_QUICKEST = 60 };

// A turn that was fair for a snake of one tile is dropped if a meal has since given it a neck.
static void take_next_turn(SnakeState *state) {
    Direction way = turn_queue_take(&state->turns, state->heading);
    if (!snake_is_reversal(state, way))
        state->heading = way;
}

bool snake_would_crash(const Snake *snake, Direction direction) {
    const SnakeState *state = snake->state;
    Tile head = snake_head(snake);
    if (!grid_can_step(&snake->grid, head, direction) || snake_is_reversal(state, direction))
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
        Point at = point_of(snake->grid.size, target);
        happenings_note(world->happenings, (Happening){SNAKE_GREW, at, .value = 1});
    }
    advance(snake, target);
    if (eats)
        snake_place_food(snake, &now->random);
    state->hunger = eats ? 0 : state->hunger + 1;
    now->stalled = state->hunger >= STALL_AFTER_AREAS * size_area(snake->grid.size);
    if (state->covered == snake->goal)
        now->outcome = OUTCOME_WON;
}

int snake_tick_percent(const World *world) {
    const Snake *snake = world->self;
    if (level_number(world->level, SNAKE_SETTING_PACE) == SNAKE_PACE_STEADY)
        return 100;
    int to_goal = snake->goal - level_number(world->level, SNAKE_SETTING_LENGTH);
    int meals = clamp_int(to_goal, 1, MOST_MEALS_TO_QUICKEST);
    return 100 - (100 - QUICKEST_PERCENT) * min_int(snake->state->meals, meals) / meals;
}
