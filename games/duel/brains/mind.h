// What the brains share. Each thinks on a copy of the field, which has nobody's waiting turns.
#ifndef DUEL_BRAINS_MIND_H
#define DUEL_BRAINS_MIND_H

#include "duel/rules/state.h"
#include "engine/mind.h"

typedef struct {
    DuelField field;
    int seat;
    Random *dice;
} DuelMind;

void *duel_open_mind(Mind *mind, const World *world);
Command duel_decide(Mind *mind, const World *world, Direction (*think)(DuelMind *mind));

#endif
