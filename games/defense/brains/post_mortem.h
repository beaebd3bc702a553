// What `check` tells the author of a level.
#ifndef DEFENSE_BRAINS_POST_MORTEM_H
#define DEFENSE_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void defense_post_mortem(const World *world, const Mind *mind, PostMortem *found);
const char *defense_supply(const World *opening, Command command);

#endif
