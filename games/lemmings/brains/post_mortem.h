// What `check` tells the author of a level.
#ifndef LEMMINGS_BRAINS_POST_MORTEM_H
#define LEMMINGS_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void lemmings_post_mortem(const World *world, const Mind *mind, PostMortem *found);
const char *lemmings_supply(const World *opening, Command command);

#endif
