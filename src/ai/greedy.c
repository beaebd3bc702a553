#include "ai/greedy.h"

#include "ai/astar.h"

// A tile keeps the first way that reached it. Its cost is only recorded, and decides nothing.
static void expand(Search *search, const Grid *grid, Tile tile) {
    Point at = point_of(grid->size, tile);
    for (Directions moves = grid_moves(grid, tile, search->query.ways); moves;) {
        Direction direction = directions_take(&moves);
        Tile next = tile + grid->offset[direction];
        if (cost_map_has(&search->costs, next))
            continue;
        Cost g = search_cost(search, tile) + cost_of_step(direction) * grid->weight[next];
        Cost h = astar_heuristic(search, point_step(at, direction));
        search_open(search, next, (SearchWay){g, tile, direction}, h);
    }
}

SearchResult greedy_resume(Search *search, const Grid *grid, int expansions) {
    for (; expansions > 0; expansions--) {
        Tile tile = search_close_best(search);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, grid, tile);
    }
    return SEARCH_STOPPED;
}
