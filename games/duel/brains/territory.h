// Looks one move ahead, and keeps the most tiles that it reaches first, whatever the reply.
#ifndef DUEL_BRAINS_TERRITORY_H
#define DUEL_BRAINS_TERRITORY_H

#include "duel/brains/mind.h"

Command duel_choose_territory(Mind *mind, const World *world);

#endif
