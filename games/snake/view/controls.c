#include "snake/view/controls.h"

#include "snake/rules/commands.h"

// A reversal or a held key makes no command, so it neither queues nor earns a complaint.
Command snake_interpret(const World *world, View *view, Input input) {
    (void)view;
    const SnakeState *state = ((const Snake *)world->self)->state;
    if (input.key == 'g')
        return (Command){SNAKE_GHOST, .value = !state->races_ghost};
    if (world_is_over(world))
        return (Command){0};
    if (input.key == PRESS_BACKSPACE && state->turns.count)
        return (Command){SNAKE_CANCEL};
    bool turns = input.key == PRESS_ARROW && snake_can_turn(world, input.direction);
    return turns ? (Command){SNAKE_STEER, .value = input.direction} : (Command){0};
}

bool snake_locate(const World *world, Command command, Point *at) {
    const Snake *snake = world->self;
    Direction way = command.action == SNAKE_STEER ? command.value : snake->state->heading;
    *at = point_step(point_of(snake->grid.size, snake_head(snake)), way);
    return size_contains(snake->grid.size, *at);
}
