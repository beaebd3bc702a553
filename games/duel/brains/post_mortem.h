// What `check` tells the author of a level.
#ifndef DUEL_BRAINS_POST_MORTEM_H
#define DUEL_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void duel_post_mortem(const World *world, const Mind *mind, PostMortem *found);

#endif
