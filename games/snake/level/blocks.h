// Lanes of 2x2 blocks, each a small anticlockwise ring: the best there are, where they fit.
//
// What blocks cannot cover, such as the last column of an odd board, is cut into rings of two
// tiles, and one tile may be left as a spare.
#ifndef SNAKE_LEVEL_BLOCKS_H
#define SNAKE_LEVEL_BLOCKS_H

#include "snake/level/lanes.h"

// False, with the lanes half laid, if the floor does not allow it.
bool snake_lay_in_blocks(SnakeLanes *lanes, const Grid *grid);

#endif
