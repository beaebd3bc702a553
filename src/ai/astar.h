// A*: always expand the tile whose cost so far plus estimate of the rest is least.
#ifndef AI_ASTAR_H
#define AI_ASTAR_H

#include <math.h>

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

// From a point to the goal, by the query's heuristic.
static inline Cost astar_heuristic(const Search *search, Point at) {
    Point goal = search->goal;
    switch (search->query.heuristic) {
    case HEURISTIC_OCTILE: return astar_estimate(at, goal, EIGHT_WAYS);
    case HEURISTIC_MANHATTAN: return astar_estimate(at, goal, FOUR_WAYS);
    case HEURISTIC_EUCLIDEAN: return (Cost)(COST_STRAIGHT * sqrt(point_distance_squared(at, goal)));
    case HEURISTIC_CHEBYSHEV: return (Cost)COST_STRAIGHT * point_chebyshev(at, goal);
    default: return astar_estimate(at, goal, search->query.ways);
    }
}

// The h by which A* ranks a point.
static inline Cost astar_weighted_estimate(const Search *search, Point at) {
    Cost rest = astar_heuristic(search, at);
    return search->query.weight == 1 ? rest : (Cost)(search->query.weight * (double)rest);
}

#endif
