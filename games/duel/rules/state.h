// A duel: the field that both see, and the turns that each keeps from the other.
#ifndef DUEL_RULES_STATE_H
#define DUEL_RULES_STATE_H

#include "duel/level/format.h"
#include "duel/rules/field.h"
#include "engine/turn_queue.h"

enum { DUEL_ATE }; // the kinds of happening

typedef struct {
    TurnQueue turns[MOST_SEATS];
    int32_t opponent;
} DuelState;

typedef struct {
    DuelState *state;
    DuelField field; // part of the state
    Grid grid;
} Duel;

void *duel_open(World *world);
Seating duel_seating(const World *world);
// Replaces what has been eaten, as far as there is room.
void duel_place_food(DuelField *field, Random *random);

#endif
