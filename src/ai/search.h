// What the best-first searches over a grid share: a query, and a workspace that the caller owns.
// The workspace still holds the last search afterwards, which is what the overlays draw.
//
// Each search has a `begin`, and a `resume` that expands some more tiles, so that it can be watched
// or spread over many frames. Resume only after `begin` or SEARCH_STOPPED.
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/cost_map.h"
#include "ai/landmarks.h"
#include "core/bucket_queue.h"
#include "core/heap.h"

typedef enum { SEARCH_FOUND, SEARCH_NO_PATH, SEARCH_STOPPED } SearchResult;

enum { SEARCH_TO_THE_END = INT32_MAX }; // as a number of expansions

typedef struct {
    Tile start, goal;
    Ways ways;
    int weight;         // of A*'s estimate: 0 is Dijkstra, 1 is A*, more is quicker but not optimal
    int max_expansions; // of astar_search; 0 for no limit
    const Bearings *bearings; // optional, for jump points: a sharper estimate
} PathQuery;

// Valid for a tile that has a cost. One word, to spare the cache.
typedef struct {
    unsigned parent : 24; // the start is its own
    signed arrival : 7;   // the Direction of the last step here
    unsigned closed : 1;  // expanded; until then the tile is open
} SearchNode;

typedef struct Search {
    PathQuery query;
    Point goal;
    CostMap costs;
    SearchNode *nodes;
    Tile *expanded;
    int expanded_count;
    // The open tiles wait in one of two queues. One that ties with the tile being expanded may skip
    // it, for a stack: none can do better, and the newest is usually the nearest to the goal.
    BucketQueue buckets;
    Heap heap;
    Tile *ties;
    int tie_count;
    Tile prefetch_limit;      // the board's area, or 0 if all of it fits in the cache
    int goal_view[FOUR_WAYS]; // for jump points: the open tiles in each line from the goal
} Search;

// Keep it out of a game's state: it reserves a quarter of a megabyte, however small the board.
Search *search_new(Size size, Arena *arena);

int search_expanded_count(const Search *search);
Tile search_expanded(const Search *search, int index); // in the order of expansion
Cost search_cost(const Search *search, Tile tile);     // from the start, or COST_UNREACHED
Tile search_parent(const Search *search, Tile tile);   // NO_TILE at the start

// Writes the tiles from the start to `goal`, both included, as far as `capacity` allows.
// Returns how many the whole route has: 1 if already there, 0 if `goal` was not reached.
int search_route(const Search *search, Tile goal, Tile *route, int capacity);

static inline bool search_is_closed(const Search *search, Tile tile) {
    return cost_map_has(&search->costs, tile) && search->nodes[tile].closed;
}

// For the searches themselves.

// Forgets the last search, and opens the start as a tie. Clearing `buckets` is left to its user.
void search_begin(Search *search, PathQuery query);

static inline void search_reach(Search *search, Tile tile, Cost cost, Tile parent,
                                Direction arrival) {
    cost_map_set(&search->costs, tile, cost);
    search->nodes[tile] = (SearchNode){(unsigned)parent & 0xFFFFFF, arrival, false};
}

static inline void search_close(Search *search, Tile tile) {
    search->nodes[tile].closed = true;
    search->expanded[search->expanded_count++] = tile;
}

static inline void search_push_tie(Search *search, Tile tile) {
    search->ties[search->tie_count++] = tile;
}

static inline Tile search_pop_tie(Search *search) {
    return search->ties[--search->tie_count];
}

// NO_TILE if none is open. A tile is pushed afresh whenever a better way to it is found, since
// skipping the old entry is cheaper than removing it.
static inline Tile search_pop_heap(Search *search) {
    Tile tile;
    do
        tile = heap_pop(&search->heap);
    while (tile != NO_TILE && search->nodes[tile].closed);
    return tile;
}

// A large board outgrows the cache, so ask early for a tile that the frontier is about to touch.
// It may be just off the board.
static ALWAYS_INLINE void search_prefetch(const Search *search, const Grid *grid, Tile tile) {
    if ((unsigned)tile >= (unsigned)search->prefetch_limit)
        return;
    __builtin_prefetch(&search->costs.marks[tile]);
    __builtin_prefetch(&search->nodes[tile]);
    __builtin_prefetch(&search->buckets.cells[bucket_queue_cell(tile)]);
    __builtin_prefetch(&grid->moves[tile]);
    __builtin_prefetch(&grid->weight[tile]);
}

#endif
