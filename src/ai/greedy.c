#include "ai/greedy.h"

#include "ai/astar.h"

// A tile keeps the first way that reached it. Its cost is only recorded, and decides nothing.
static void expand(Search *search, const Grid *grid, Tile tile) {
    Point at = point_of(grid->size, tile);
    Ways ways = search->query.ways;
    for (Directions moves = grid_moves(grid, tile, ways); moves;) {
        Direction direction = directions_take(&moves);
        Tile next = tile + grid->offset[direction];
        if (cost_map_has(&search->costs, next))
            continue;
        Cost step = cost_of_step(direction) * grid->weight[next];
        search_reach(search, next, cost_map_known(&search->costs, tile) + step, tile, direction);
        heap_push(&search->heap, astar_estimate(point_step(at, direction), search->goal, ways),
                  next);
    }
}

SearchResult greedy_resume(Search *search, const Grid *grid, int expansions) {
    for (; expansions > 0; expansions--) {
        Tile tile = search->tie_count ? search_pop_tie(search) : heap_pop(&search->heap);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        search_close(search, tile);
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, grid, tile);
    }
    return SEARCH_STOPPED;
}
