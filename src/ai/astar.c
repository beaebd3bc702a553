#include "ai/astar.h"

// An estimate that never exaggerates makes the totals come out in rising order, each near the last,
// which is all that the quick bucket queue asks. A weighted one needs the heap.
_Static_assert((GRID_MAX_WEIGHT + 1) * COST_DIAGONAL < BUCKET_QUEUE_SPAN, "a step fits the ring");

static inline bool uses_heap(const Search *search) {
    return search->query.weight > 1;
}

static inline void enqueue(Search *search, Tile tile, Point at, Cost cost) {
    Cost total = cost + search->query.weight * astar_estimate(at, search->goal, search->query.ways);
    if (uses_heap(search))
        heap_push(&search->heap, total, tile);
    else
        bucket_queue_push(&search->buckets, total, tile);
}

static inline Tile dequeue(Search *search) {
    return uses_heap(search) ? heap_pop(&search->heap) : bucket_queue_pop(&search->buckets);
}

static inline void expand(Search *search, const Grid *grid, Tile tile) {
    Point at = point_of(grid->size, tile);
    Cost so_far = cost_map_known(&search->costs, tile);
    // No terrain is cheaper than floor, so only these neighbours can gain.
    Directions hopeful = grid_moves(grid, tile, search->query.ways) &
                         cost_map_dearer_neighbours(&search->costs, tile, GRID_FLOOR);
    while (hopeful) {
        Direction direction = directions_take(&hopeful);
        Tile next = tile + grid->offset[direction];
        Cost cost = so_far + cost_of_step(direction) * grid->weight[next];
        if (!cost_map_is_dearer(&search->costs, next, cost))
            continue;
        if (uses_heap(search) && search_is_closed(search, next))
            continue; // reopening would cost more time than a weight saves
        search_reach(search, next, cost, tile, direction);
        enqueue(search, next, point_step(at, direction), cost);
    }
}

void astar_begin(Search *search, PathQuery query) {
    search_begin(search, query);
    enqueue(search, query.start, point_of(search->costs.size, query.start), 0);
}

SearchResult astar_resume(Search *search, const Grid *grid, int expansions) {
    while (expansions > 0) {
        Tile tile = dequeue(search);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        if (!search_close(search, tile))
            continue;
        // Only now is the goal's cost final: when first seen, a cheaper way might still turn up.
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, grid, tile);
        expansions--;
    }
    return SEARCH_STOPPED;
}

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query) {
    astar_begin(search, query);
    return astar_resume(search, grid,
                        query.max_expansions ? query.max_expansions : SEARCH_TO_THE_END);
}
