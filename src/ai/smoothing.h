// Path smoothing: drop every waypoint that a straight walk can skip, then follow the rest.
#ifndef AI_SMOOTHING_H
#define AI_SMOOTHING_H

#include "core/grid.h"

// Keeps the first tile, the last, and the corners between, in place. Returns how many remain.
// A shortcut is taken only if it costs no more than what it skips, so mud is still avoided.
int smoothing_keep_corners(const Grid *grid, Tile *route, int count);
// The index of the next corner: how far along a route of two tiles or more the first line reaches.
int smoothing_reach(const Grid *grid, const Tile *route, int count);

// Where a walker is after `steps` steps along the straight line between two waypoints. It arrives
// after point_chebyshev(from, to), and between kept corners each step is legal on the grid.
Point smoothing_follow(Point from, Point to, int steps);

#endif
