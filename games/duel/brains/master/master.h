// Alpha-beta while the two can still meet, and then a search for the longest way round its room.
#ifndef DUEL_BRAINS_MASTER_MASTER_H
#define DUEL_BRAINS_MASTER_MASTER_H

#include "engine/mind.h"

Command duel_choose_master(Mind *mind, const World *world);

#endif
