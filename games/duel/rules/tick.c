#include "duel/rules/tick.h"

#include "duel/rules/state.h"

// A quick win is as a rule the rival's blunder, so a long game counts for more, however it ends.
static int64_t score_of(Outcome outcome, int rounds) {
    enum { DRAW = 50000, WIN = 100000 };
    return rounds + (outcome == OUTCOME_WON ? WIN : outcome == OUTCOME_DRAW ? DRAW : 0);
}

static void note_meals(const World *world, const DuelPosition *before) {
    const DuelField *field = &((const Duel *)world->self)->field;
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        if (before->food[index] != field->position->food[index])
            happenings_note(world->happenings,
                            (Happening){DUEL_ATE, point_of(field->grid->size, before->food[index]),
                                        .value = DUEL_MEAL_GROWTH});
}

void duel_step(World *world) {
    Duel *duel = world->self;
    DuelField *field = &duel->field;
    DuelPosition before = *field->position;
    Direction ways[MOST_SEATS];
    for (int seat = 0; seat < MOST_SEATS; seat++)
        ways[seat] = turn_queue_take(&duel->state->turns[seat], before.riders[seat].heading);
    duel_field_advance(field, ways);
    note_meals(world, &before);

    Moment *now = world->now;
    duel_place_food(field, &now->random);
    now->waiting = false;
    now->outcome = duel_field_outcome(field, 0);
    now->score = score_of(now->outcome, field->position->round);
}
