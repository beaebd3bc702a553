#include "duel/rules/commands.h"

Steered duel_steered(const World *world, int seat) {
    const Duel *duel = world->self;
    const DuelRider *rider = duel_rider(&duel->field, seat);
    TurnQueue *turns = &duel->state->turns[seat];
    return (Steered){turns, rider->heading, .has_neck = rider->moves > 0 || turns->count > 0,
                     .is_at_rest = rider->moves == 0 && turns->count == 0};
}

const char *duel_apply(World *world, Command command) {
    DuelState *state = ((Duel *)world->self)->state;
    if (command.action == DUEL_OPPONENT) {
        state->opponent = command.value;
        return NULL;
    }
    if (world_is_over(world))
        return "The game is over.";
    if (command.action == DUEL_CANCEL)
        return turn_queue_cancel(&state->turns[command.seat]);
    const char *refusal = turn_queue_steer(duel_steered(world, command.seat), command.value,
                                           "You cannot reverse into your own trail.");
    if (!refusal)
        world->now->waiting = false;
    return refusal;
}
