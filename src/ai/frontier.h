// The open tiles of a search: push one with its rank, and pop the least.
//
// Ranks that may come in any order wait in a heap. Ranks that only rise wait in buckets, which is
// quicker. A tile that ties with the last one popped skips both, for a stack: none can do better,
// and the newest is usually the nearest to the goal.
#ifndef AI_FRONTIER_H
#define AI_FRONTIER_H

#include "ai/cost_map.h"
#include "core/bucket_queue.h"
#include "core/heap.h"
#include "core/tile_list.h"

_Static_assert((GRID_MAX_WEIGHT + 1) * COST_DIAGONAL < BUCKET_QUEUE_LEAP, "a step fits the ring");

typedef struct {
    bool ranks_rise;
    Heap heap;
    BucketQueue buckets;
    TileList ties;
} Frontier;

// A promise that no rank will be less than the last one popped, or more than two steps above it.
static inline void frontier_expect_rising_ranks(Frontier *frontier, Cost first) {
    frontier->ranks_rise = true;
    bucket_queue_clear(&frontier->buckets, first);
}

static inline void frontier_push_tie(Frontier *frontier, Tile tile) {
    frontier->ties.tiles[frontier->ties.count++] = tile;
}

// A tile that is pushed `again`, with a lower rank, may come out of the heap twice.
static ALWAYS_INLINE void frontier_push(Frontier *frontier, Tile tile, Cost rank, bool again) {
    if (!frontier->ranks_rise) {
        heap_push(&frontier->heap, rank, tile);
        return;
    }
    if (again)
        bucket_queue_remove(&frontier->buckets, tile);
    if (bucket_queue_is_least(&frontier->buckets, rank))
        frontier_push_tie(frontier, tile);
    else
        bucket_queue_push(&frontier->buckets, rank, tile);
}

// NO_TILE if it is empty.
static ALWAYS_INLINE Tile frontier_pop(Frontier *frontier) {
    if (frontier->ties.count)
        return frontier->ties.tiles[--frontier->ties.count];
    return frontier->ranks_rise ? bucket_queue_pop(&frontier->buckets) : heap_pop(&frontier->heap);
}

#endif
