// Steering, and the choice of an opponent.
#ifndef DUEL_RULES_COMMANDS_H
#define DUEL_RULES_COMMANDS_H

#include "duel/rules/state.h"

// DUEL_STEER's value is a Direction. DUEL_CANCEL empties the seat's queue of turns.
enum { DUEL_STEER = 1, DUEL_CANCEL, DUEL_OPPONENT };

const char *duel_apply(World *world, Command command);
Steered duel_steered(const World *world, int seat);

#endif
