// Follows walls: steps on to the tile with the most closed sides, unless it is a dead end.
#ifndef DUEL_BRAINS_HUGGER_H
#define DUEL_BRAINS_HUGGER_H

#include "duel/brains/mind.h"

Command duel_choose_hugger(Mind *mind, const World *world);
// Of the tile that way, not counting the side from which it is entered; -1 for a dead end.
int duel_closed_sides(const DuelField *field, int seat, Direction way);

#endif
