#include "duel/brains/post_mortem.h"

#include "duel/rules/state.h"

void duel_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    (void)mind;
    const DuelField *field = &((const Duel *)world->self)->field;
    const DuelRider *rider = duel_rider(field, 0);
    found->progress = rider->moves;
    snprintf(found->account, sizeof found->account, "it lasted %d move%s", rider->moves,
             text_plural(rider->moves));
    found->place = rider->crashed ? "it crashed" : "it stopped";
    found->at = point_of(field->grid->size, rider->head);
}
