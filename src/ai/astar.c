#include "ai/astar.h"

Cost astar_estimate(Point from, Point to, Ways ways) {
    int diagonals = ways == EIGHT_WAYS ? min_int(abs(from.x - to.x), abs(from.y - to.y)) : 0;
    return (Cost)(point_manhattan(from, to) - 2 * diagonals) * COST_STRAIGHT +
           (Cost)diagonals * COST_DIAGONAL;
}

static void open_tile(Search *search, const Grid *grid, const PathQuery *query, Tile tile) {
    Cost rest =
        astar_estimate(point_of(grid->size, tile), point_of(grid->size, query->goal), query->ways);
    Cost key = search->nodes[tile].cost + query->weight * rest;
    if (query->weight > 1)
        heap_push(&search->heap, key, tile);
    else
        bucket_queue_push(&search->buckets, key, tile);
}

static void expand(Search *search, const Grid *grid, const PathQuery *query, Tile tile) {
    for (int direction = 0; direction < (int)query->ways; direction++) {
        if (!grid_can_step(grid, tile, direction))
            continue;
        Tile next = tile + grid->offset[direction];
        Cost length = direction_is_diagonal(direction) ? COST_DIAGONAL : COST_STRAIGHT;
        Cost cost = search->nodes[tile].cost + length * grid->weight[next];
        if (search->nodes[next].stamp <= search->generation && cost < search_cost(search, next)) {
            search->nodes[next] = (SearchNode){cost, tile, search->generation};
            open_tile(search, grid, query, next);
        }
    }
}

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query) {
    search_begin(search, query.start);
    search->heap.count = 0;
    bucket_queue_start(&search->buckets, 0);
    open_tile(search, grid, &query, query.start);
    while (search->heap.count || search->buckets.count) {
        Tile tile = query.weight > 1 ? heap_pop(&search->heap) : bucket_queue_pop(&search->buckets);
        if (search->nodes[tile].stamp > search->generation)
            continue;
        search->nodes[tile].stamp++;
        search->expanded[search->expanded_count++] = tile;
        if (tile == query.goal)
            return SEARCH_FOUND;
        expand(search, grid, &query, tile);
        if (search->expanded_count == query.max_expansions)
            return SEARCH_STOPPED;
    }
    return SEARCH_NO_PATH;
}
