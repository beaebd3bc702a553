// The ghost's order of preference: slip through unseen, edge closer, play a trick, bide its time,
// and only when all that has failed, run for it.
#ifndef STEALTH_BRAINS_GHOST_GHOST_H
#define STEALTH_BRAINS_GHOST_GHOST_H

#include "engine/mind.h"

Command stealth_choose_as_ghost(Mind *mind, const World *world);

#endif
