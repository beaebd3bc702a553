// Connected regions, labelled once, so that an unreachable goal costs no search.
#ifndef AI_REGIONS_H
#define AI_REGIONS_H

#include "core/grid.h"

// Gives each open tile the first tile of its region, and each blocked one NO_TILE. Since no move
// cuts a corner, the regions are the same in four directions and in eight.
void regions_label(const Grid *grid, Tile *labels);

static inline bool regions_connect(const Tile *labels, Tile from, Tile to) {
    return labels[from] != NO_TILE && labels[from] == labels[to];
}

#endif
