#include "duel/view/controls.h"

#include "duel/rules/commands.h"

// A reversal or a held key makes no command, so it neither queues nor earns a complaint.
Command duel_interpret(const World *world, View *view, Input input) {
    (void)view;
    int opponent = ((const Duel *)world->self)->state->opponent;
    if (input.key == 'm')
        return (Command){DUEL_OPPONENT, .value = (opponent + 1) % DUEL_PLAYER_COUNT};
    if (world_is_over(world))
        return (Command){0};
    int seat = input.left_hand && opponent == DUEL_HUMAN;
    Steered steered = duel_steered(world, seat);
    if (input.key == PRESS_BACKSPACE && steered.turns->count)
        return (Command){DUEL_CANCEL};
    bool turns = input.key == PRESS_ARROW && turn_queue_would_add(steered, input.direction);
    return turns ? (Command){DUEL_STEER, .value = input.direction, .seat = seat} : (Command){0};
}

bool duel_locate(const World *world, Command command, Point *at) {
    if (command.action != DUEL_STEER)
        return false;
    const Duel *duel = world->self;
    Point head = point_of(duel->grid.size, duel_rider(&duel->field, command.seat)->head);
    *at = point_step(head, command.value);
    return size_contains(duel->grid.size, *at);
}
