// A*: always expand the tile whose cost so far plus estimate of the rest is least.
#ifndef AI_ASTAR_H
#define AI_ASTAR_H

#include "ai/search.h"

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query);

// The same search, in instalments.
void astar_begin(Search *search, PathQuery query);
SearchResult astar_resume(Search *search, const Grid *grid, int expansions);

// The cost between two points across open floor.
static inline Cost astar_estimate(Point from, Point to, Ways ways) {
    int across = abs(from.x - to.x), down = abs(from.y - to.y);
    Cost saving = ways == EIGHT_WAYS ? 2 * COST_STRAIGHT - COST_DIAGONAL : 0; // by each diagonal
    return (Cost)(across + down) * COST_STRAIGHT - min_int(across, down) * saving;
}

#endif
