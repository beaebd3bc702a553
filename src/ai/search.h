// What the best-first searches over a grid share: a query, and a workspace that the caller owns.
// The workspace still holds the last search afterwards, which is what the overlays draw.
//
// Each search has a `begin`, and a `resume` that expands some more tiles, so that it can be watched
// or spread over many frames. Resume only after `begin` or SEARCH_STOPPED.
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/cost_map.h"
#include "core/bucket_queue.h"
#include "core/heap.h"

typedef enum { SEARCH_FOUND, SEARCH_NO_PATH, SEARCH_STOPPED } SearchResult;

enum { SEARCH_TO_THE_END = INT32_MAX }; // as a number of expansions

typedef struct {
    Tile start, goal;
    Ways ways;
    int weight;         // of A*'s estimate: 0 is Dijkstra, 1 is A*, more is quicker but not optimal
    int max_expansions; // of astar_search; 0 for no limit
} PathQuery;

// Valid for a tile that has a cost.
typedef struct {
    Tile parent;
    int16_t arrival; // the Direction of the last step here
    bool closed;     // expanded; until then the tile is open
} SearchNode;

typedef struct Search {
    PathQuery query;
    Point goal;
    CostMap costs;
    SearchNode *nodes;
    Tile *expanded;
    int expanded_count;
    BucketQueue buckets; // the open tiles are in one of these two
    Heap heap;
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
    return cost_map_get(&search->costs, tile) != COST_UNREACHED && search->nodes[tile].closed;
}

// For the searches themselves.

// Forgets the last search and gives the start its cost, but leaves both queues empty.
void search_begin(Search *search, PathQuery query);

static inline void search_reach(Search *search, Tile tile, Cost cost, Tile parent,
                                Direction arrival) {
    cost_map_set(&search->costs, tile, cost);
    search->nodes[tile] = (SearchNode){parent, (int16_t)arrival, false};
}

// False if it was closed already. A tile is queued afresh whenever a better way to it is found, as
// skipping the old entry is cheaper than removing it.
static inline bool search_close(Search *search, Tile tile) {
    if (search->nodes[tile].closed)
        return false;
    search->nodes[tile].closed = true;
    search->expanded[search->expanded_count++] = tile;
    return true;
}

#endif
