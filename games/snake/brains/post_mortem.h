// What `check` tells the author of a level.
#ifndef SNAKE_BRAINS_POST_MORTEM_H
#define SNAKE_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void snake_post_mortem(const World *world, const Mind *mind, PostMortem *found);

#endif
