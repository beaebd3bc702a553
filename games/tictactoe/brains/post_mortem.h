// What `check` tells the author of a level.
#ifndef TICTACTOE_BRAINS_POST_MORTEM_H
#define TICTACTOE_BRAINS_POST_MORTEM_H

#include "engine/post_mortem.h"

void tictactoe_post_mortem(const World *world, const Mind *mind, PostMortem *found);

#endif
