// A*: always expand the tile whose cost so far plus estimate of the rest is least.
#ifndef AI_ASTAR_H
#define AI_ASTAR_H

#include "ai/search.h"

typedef struct {
    Tile start, goal;
    Ways ways;
    int weight;         // of the estimate: 0 is Dijkstra, 1 is A*, more is quicker but not optimal
    int max_expansions; // 0 for no limit
} PathQuery;

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query);

// The cost between two points across open floor.
Cost astar_estimate(Point from, Point to, Ways ways);

#endif
