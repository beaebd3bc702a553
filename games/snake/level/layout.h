// The best lanes that can be found for a floor: of blocks if they fit, or else along a circuit.
#ifndef SNAKE_LEVEL_LAYOUT_H
#define SNAKE_LEVEL_LAYOUT_H

#include "snake/level/lanes.h"

// The same floor always gets the same lanes.
void snake_lay_lanes(SnakeLanes *lanes, const Grid *grid, Arena *arena);

#endif
