#include "snake/rules/commands.h"

static Steered steered_of(const World *world) {
    SnakeState *state = ((const Snake *)world->self)->state;
    bool has_neck = (state->turns.count ? state->length : state->covered) > 1;
    return (Steered){&state->turns, state->heading, has_neck, world->now->waiting};
}

bool snake_can_turn(const World *world, Direction direction) {
    return turn_queue_would_add(steered_of(world), direction);
}

const char *snake_apply(World *world, Command command) {
    Steered snake = steered_of(world);
    if (command.action == SNAKE_GHOST) {
        ((Snake *)world->self)->state->races_ghost = command.value;
        return NULL;
    }
    if (world_is_over(world))
        return "The game is over.";
    if (command.action == SNAKE_CANCEL)
        return turn_queue_cancel(snake.turns);
    const char *refusal =
        turn_queue_steer(snake, command.value, "The snake cannot reverse into its neck.");
    if (!refusal)
        world->now->waiting = false;
    return refusal;
}
