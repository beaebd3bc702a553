#include "snake/rules/commands.h"

// The way that it will be going after the turns that are waiting.
static Direction last_heading(const SnakeState *state) {
    return (Direction)(state->turn_count ? state->turns[state->turn_count - 1] : state->heading);
}

static bool goes_straight_on(const World *world, Direction direction) {
    return !world->now->waiting && direction == last_heading(((const Snake *)world->self)->state);
}

static const char *turn_refusal(const SnakeState *state, Direction direction) {
    bool has_neck = (state->turn_count ? state->length : state->covered) > 1;
    if (has_neck && direction == direction_opposite(last_heading(state)))
        return "The snake cannot reverse into its neck.";
    return state->turn_count == SNAKE_MOST_TURNS ? "Enough turns are waiting already." : NULL;
}

bool snake_can_turn(const World *world, Direction direction) {
    const Snake *snake = world->self;
    return !goes_straight_on(world, direction) && !turn_refusal(snake->state, direction);
}

const char *snake_apply(World *world, Command command) {
    SnakeState *state = ((Snake *)world->self)->state;
    if (world_is_over(world))
        return "The game is over.";
    if (command.action == SNAKE_CANCEL) {
        if (!state->turn_count)
            return "No turn is waiting.";
        state->turn_count = 0;
        return NULL;
    }
    if (goes_straight_on(world, command.value))
        return NULL;
    const char *refusal = turn_refusal(state, command.value);
    if (!refusal) {
        state->turns[state->turn_count++] = command.value;
        world->now->waiting = false;
    }
    return refusal;
}
