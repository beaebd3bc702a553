// What `check` tells the author of a level.
#ifndef STEALTH_BRAINS_POST_MORTEM_H
#define STEALTH_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void stealth_post_mortem(const World *world, const Mind *mind, PostMortem *found);
const char *stealth_supply(const World *opening, Command command);

#endif
