// What the best-first searches over a grid share: a query, and a workspace that the caller owns.
// The workspace still holds the last search afterwards, which is what the overlays draw.
//
// Each search has a `begin`, and a `resume` that expands some more tiles, so that it can be watched
// or spread over many frames. Resume only after `begin` or SEARCH_STOPPED.
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "ai/frontier.h"

typedef enum { SEARCH_FOUND, SEARCH_NO_PATH, SEARCH_STOPPED } SearchResult;

enum { SEARCH_TO_THE_END = INT32_MAX }; // as a number of expansions

typedef enum {
    HEURISTIC_TIGHTEST, // octile in eight directions, Manhattan in four
    HEURISTIC_OCTILE,
    HEURISTIC_MANHATTAN, // exaggerates where diagonal steps are allowed
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_CHEBYSHEV,
} Heuristic;

typedef struct {
    Tile start, goal;
    Ways ways;
    double weight;      // of A*'s estimate, to 10: 0 is Dijkstra, over 1 is quicker but not optimal
    int max_expansions; // of astar_search; 0 for no limit
    Heuristic heuristic;             // for A* and greedy search
    const struct Bearings *bearings; // optional, for jump points: a sharper estimate
} PathQuery;

// Valid for a tile that has a cost. One word, to spare the cache.
typedef union {
    struct {
        unsigned parent : 24; // the start is its own
        signed arrival : 7;   // the Direction of the last step here
        unsigned closed : 1;  // expanded; until then the tile is open
    };
    uint32_t word; // to write them all at once
} SearchNode;

typedef struct Search {
    PathQuery query;
    Point goal;
    int diagonal; // what the heuristic takes a diagonal step to cost
    CostMap costs;
    SearchNode *nodes;
    Tile *expanded;
    int expanded_count;
    Frontier frontier;
    Tile prefetch_limit;      // the board's area, or 0 if all of it fits in the cache
    int goal_view[FOUR_WAYS]; // for jump points: the open tiles in each line from the goal
} Search;

// Keep it out of a game's state: it reserves a quarter of a megabyte, however small the board.
Search *search_new(Size size, Arena *arena);

int search_expanded_count(const Search *search);
Tile search_expanded(const Search *search, int index); // in the order of expansion
Cost search_cost(const Search *search, Tile tile);     // from the start, or COST_UNREACHED
Tile search_parent(const Search *search, Tile tile);   // NO_TILE at the start

// Writes the first open tiles, in the order in which they wait, and returns how many it wrote.
int search_list_open(const Search *search, Tile *tiles, int capacity);

// Writes the tiles from the start to `goal`, both included, as far as `capacity` allows.
// Returns how many the whole route has: 1 if already there, 0 if `goal` was not reached.
int search_route(const Search *search, Tile goal, Tile *route, int capacity);

static inline bool search_is_closed(const Search *search, Tile tile) {
    return cost_map_has(&search->costs, tile) && search->nodes[tile].closed;
}

// For the searches themselves.

// A way to a tile: its cost from the start, and how it ends.
typedef struct {
    Cost cost;
    Tile parent;
    Direction arrival;
} SearchWay;

// Forgets the last search, and opens the start.
void search_begin(Search *search, PathQuery query);

// The legal moves, less those that could not improve a neighbour even across plain floor.
static inline Directions search_promising_moves(const Search *search, const Grid *grid, Tile tile) {
    return grid_moves(grid, tile, search->query.ways) &
           cost_map_dearer_neighbours(&search->costs, tile, GRID_FLOOR);
}

// A closed tile stays closed. Only an estimate that exaggerates can close one too soon, and
// reopening it would cost more time than the exaggeration saves.
static inline bool search_improves(const Search *search, Tile tile, Cost cost) {
    return cost_map_is_dearer(&search->costs, tile, cost) &&
           (search->frontier.ranks_rise || !search_is_closed(search, tile));
}

static inline void search_record(Search *search, Tile tile, SearchWay way) {
    cost_map_set(&search->costs, tile, way.cost);
    search->nodes[tile].word = (SearchNode){{(unsigned)way.parent & 0xFFFFFF, way.arrival}}.word;
}

static ALWAYS_INLINE void search_open(Search *search, Tile tile, SearchWay way, Cost rank) {
    frontier_push(&search->frontier, tile, rank, cost_map_has(&search->costs, tile));
    search_record(search, tile, way);
}

// A large board outgrows the cache, so ask early for a tile that the frontier is about to touch.
// It may be just off the board.
static ALWAYS_INLINE void search_prefetch(const Search *search, const Grid *grid, Tile tile) {
    if ((unsigned)tile >= (unsigned)search->prefetch_limit)
        return;
    __builtin_prefetch(&search->costs.marks[tile]);
    __builtin_prefetch(&search->nodes[tile]);
    __builtin_prefetch(&search->frontier.buckets.cells[bucket_queue_cell(tile)]);
    __builtin_prefetch(&grid->moves[tile]);
    __builtin_prefetch(&grid->weight[tile]);
}

// Closes and returns the open tile of least rank; NO_TILE if there is none.
static ALWAYS_INLINE Tile search_close_best(Search *search) {
    for (Tile tile; (tile = frontier_pop(&search->frontier)) != NO_TILE;) {
        if (!search->frontier.ranks_rise && search->nodes[tile].closed)
            continue; // left in the heap when a better way was found
        search->nodes[tile].closed = true;
        return search->expanded[search->expanded_count++] = tile;
    }
    return NO_TILE;
}

#endif
