// In fog the ghost knows only the guards that it senses, and those that it has sensed before. It
// keeps track of the second sort by dead reckoning, and gives up a guess that proves wrong.
#ifndef STEALTH_BRAINS_GHOST_RECOLLECTION_H
#define STEALTH_BRAINS_GHOST_RECOLLECTION_H

#include "engine/mind.h"
#include "stealth/rules/state.h"

typedef struct {
    Guard *expected;       // on this tick; NULL without fog
    StealthState *picture; // search space: the game as the ghost believes it to be
} Recollection;

void stealth_open_recollection(Recollection *recollection, Mind *mind, const World *world);
// The game to choose in: the real one, unless there is fog.
const StealthState *stealth_recollect(Recollection *recollection, const World *world, bool afresh);
// Plays the chosen command in that game, to learn what to expect next time. Returns the command.
Command stealth_reckon_on(Recollection *recollection, Command command);

#endif
