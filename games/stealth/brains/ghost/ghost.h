// The ghost's order of preference: slip through unseen, edge closer, play a trick, bide its time,
// and only when all that has failed, pay for a raid or run for it.
#ifndef STEALTH_BRAINS_GHOST_GHOST_H
#define STEALTH_BRAINS_GHOST_GHOST_H

#include "engine/mind.h"
#include "stealth/rules/state.h"

Command stealth_choose_as_ghost(Mind *mind, const World *world);
// As the ghost, which may raid; one that may not has only its flights to fall back on.
Command stealth_sneak(Mind *mind, const StealthState *game, bool may_raid);

#endif
