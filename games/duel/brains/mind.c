#include "duel/brains/mind.h"

#include "duel/rules/commands.h"

void *duel_open_mind(Mind *mind, const World *world) {
    const DuelField *field = &((const Duel *)world->self)->field;
    DuelMind *self = ARENA_NEW(&mind->scratch, DuelMind);
    duel_field_init(&self->field, field->grid, field->has_snakes, &mind->scratch);
    self->seat = mind->seat;
    return self;
}

Command duel_decide(Mind *mind, const World *world, Direction (*think)(DuelMind *mind)) {
    const Duel *duel = world->self;
    DuelMind *self = mind->memory;
    duel_field_copy(&self->field, &duel->field);
    self->dice = &mind->random;
    if (duel->state->turns[self->seat].count)
        return (Command){DUEL_CANCEL};
    if (!duel_field_ways(&self->field, self->seat))
        return (Command){0};
    return (Command){DUEL_STEER, .value = think(self)};
}
