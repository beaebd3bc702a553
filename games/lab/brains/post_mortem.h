// What `check` tells the author of a level.
#ifndef LAB_BRAINS_POST_MORTEM_H
#define LAB_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void lab_post_mortem(const World *world, const Mind *mind, PostMortem *found);

#endif
