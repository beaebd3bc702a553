// A*: always expand the tile whose cost so far plus estimate of the rest is least.
#ifndef AI_ASTAR_H
#define AI_ASTAR_H

#include <math.h>

#include "ai/search.h"

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query);

// The same search, in instalments.
void astar_begin(Search *search, PathQuery query);
SearchResult astar_resume(Search *search, const Grid *grid, int expansions);

// The cost between two points across open floor, if a diagonal step costs that much.
static inline Cost astar_distance(Point from, Point to, int diagonal) {
    int across = abs(from.x - to.x), down = abs(from.y - to.y);
    return (across + down) * COST_STRAIGHT + min_int(across, down) * (diagonal - 2 * COST_STRAIGHT);
}

static inline Cost astar_estimate(Point from, Point to, Ways ways) {
    return astar_distance(from, to, ways == EIGHT_WAYS ? COST_DIAGONAL : 2 * COST_STRAIGHT);
}

// From a point to the goal, by the query's heuristic.
static inline Cost astar_heuristic(const Search *search, Point at) {
    if (search->query.heuristic == HEURISTIC_EUCLIDEAN)
        return (Cost)(COST_STRAIGHT * sqrt(point_distance_squared(at, search->goal)));
    return astar_distance(at, search->goal, search->diagonal);
}

// The h by which A* ranks a point.
static inline Cost astar_weighted_estimate(const Search *search, Point at) {
    Cost rest = astar_heuristic(search, at);
    return search->query.weight == 1 ? rest : (Cost)(search->query.weight * (double)rest);
}

#endif
