// A*, where g is the cost of the best way yet found to a tile, and h estimates the rest:
//
//     open the start
//     while a tile is open
//         close the open tile of least g + h
//         if it is the goal, stop: the parents lead back to the start
//         open each neighbour to which it gives a cheaper way, with itself as the parent
#include "ai/astar.h"

static void expand(Search *search, const Grid *grid, Tile tile) {
    Point at = point_of(grid->size, tile);
    Cost so_far = cost_map_known(&search->costs, tile);
    for (Directions moves = search_promising_moves(search, grid, tile); moves;) {
        Direction move = directions_take(&moves);
        Tile next = tile + grid->offset[move];
        Cost g = so_far + cost_of_step(move) * grid->weight[next];
        if (!search_improves(search, next, g))
            continue;
        Cost h = astar_weighted_estimate(search, point_step(at, move));
        search_open(search, next, (SearchWay){g, tile, move}, g + h);
        search_prefetch(search, grid, next + grid->offset[move]);
    }
}

SearchResult astar_resume(Search *restrict search, const Grid *restrict grid, int expansions) {
    for (; expansions > 0; expansions--) {
        Tile tile = search_close_best(search);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        // Only now is the goal's cost final: when first seen, a cheaper way might still turn up.
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, grid, tile);
    }
    return SEARCH_STOPPED;
}

// If no step lowers h by more than it costs, g + h never falls, and a quicker frontier will do.
void astar_begin(Search *search, PathQuery query) {
    search_begin(search, query);
    bool exaggerates = query.heuristic == HEURISTIC_MANHATTAN && query.ways == EIGHT_WAYS;
    Cost first = astar_weighted_estimate(search, point_of(search->costs.size, query.start));
    if (query.weight == 0 || (query.weight == 1 && !exaggerates))
        frontier_expect_rising_ranks(&search->frontier, first);
}

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query) {
    astar_begin(search, query);
    return astar_resume(search, grid,
                        query.max_expansions ? query.max_expansions : SEARCH_TO_THE_END);
}
