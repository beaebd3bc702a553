#include "ai/astar.h"

// An estimate that never exaggerates makes the totals come out in rising order, each near the last,
// which is all that the quick bucket queue asks. A weighted one needs the heap.
_Static_assert((GRID_MAX_WEIGHT + 1) * COST_DIAGONAL < BUCKET_QUEUE_SPAN, "a step fits the ring");

typedef enum { BY_BUCKETS, BY_HEAP } Queueing;

// Call before the tile's new cost is recorded.
static ALWAYS_INLINE void enqueue(Search *search, Queueing queueing, Tile tile, Cost total) {
    if (queueing == BY_HEAP) {
        heap_push(&search->heap, total, tile);
        return;
    }
    if (cost_map_has(&search->costs, tile))
        bucket_queue_remove(&search->buckets, tile);
    if (bucket_queue_is_least(&search->buckets, total))
        search_push_tie(search, tile);
    else
        bucket_queue_push(&search->buckets, total, tile);
}

static ALWAYS_INLINE Tile dequeue(Search *search, Queueing queueing) {
    if (search->tie_count)
        return search_pop_tie(search);
    return queueing == BY_HEAP ? search_pop_heap(search) : bucket_queue_pop(&search->buckets);
}

static ALWAYS_INLINE void expand(Search *search, Queueing queueing, const Grid *grid, Tile tile) {
    PathQuery query = search->query;
    Point from_goal = point_subtract(point_of(grid->size, tile), search->goal);
    Cost so_far = cost_map_known(&search->costs, tile);
    // No terrain is cheaper than floor, so only these neighbours can gain.
    Directions hopeful = grid_moves(grid, tile, query.ways) &
                         cost_map_dearer_neighbours(&search->costs, tile, GRID_FLOOR);
    while (hopeful) {
        Direction direction = directions_take(&hopeful);
        Tile next = tile + grid->offset[direction];
        Cost cost = so_far + cost_of_step(direction) * grid->weight[next];
        if (!cost_map_is_dearer(&search->costs, next, cost))
            continue;
        if (queueing == BY_HEAP && search_is_closed(search, next))
            continue; // reopening would cost more time than the weight saves
        Cost rest = astar_estimate(point_step(from_goal, direction), (Point){0, 0}, query.ways);
        enqueue(search, queueing, next, cost + query.weight * rest);
        search_reach(search, next, cost, tile, direction);
        search_prefetch(search, grid, next + grid->offset[direction]);
    }
}

static ALWAYS_INLINE SearchResult run(Search *search, Queueing queueing, const Grid *grid,
                                      int expansions) {
    for (; expansions > 0; expansions--) {
        Tile tile = dequeue(search, queueing);
        if (tile == NO_TILE)
            return SEARCH_NO_PATH;
        search_close(search, tile);
        // Only now is the goal's cost final: when first seen, a cheaper way might still turn up.
        if (tile == search->query.goal)
            return SEARCH_FOUND;
        expand(search, queueing, grid, tile);
    }
    return SEARCH_STOPPED;
}

void astar_begin(Search *search, PathQuery query) {
    search_begin(search, query);
    Point start = point_of(search->costs.size, query.start);
    bucket_queue_clear(&search->buckets,
                       query.weight * astar_estimate(start, search->goal, query.ways));
}

// Each call of `run` is compiled for what is known there, and the last is the usual case.
SearchResult astar_resume(Search *search, const Grid *grid, int expansions) {
    if (search->query.weight > 1)
        return run(search, BY_HEAP, grid, expansions);
    if (search->query.weight != 1 || search->query.ways != EIGHT_WAYS)
        return run(search, BY_BUCKETS, grid, expansions);
    Search copy = *search; // which no store can alias, so it stays in registers
    copy.query.weight = 1;
    copy.query.ways = EIGHT_WAYS;
    SearchResult result = run(&copy, BY_BUCKETS, grid, expansions);
    *search = copy;
    return result;
}

SearchResult astar_search(Search *search, const Grid *grid, PathQuery query) {
    astar_begin(search, query);
    return astar_resume(search, grid,
                        query.max_expansions ? query.max_expansions : SEARCH_TO_THE_END);
}
