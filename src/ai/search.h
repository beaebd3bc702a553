// What the best-first searches over a grid share: exact costs, and a workspace that the caller
// owns. The workspace still holds the last search afterwards, which is what the overlays draw.
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "core/bucket_queue.h"
#include "core/grid.h"
#include "core/heap.h"

// 3363 / 2378 is √2 closely enough that no two different lengths on a real map swap places.
typedef int64_t Cost;
enum { COST_STRAIGHT = 2378, COST_DIAGONAL = 3363 };
#define COST_UNREACHED INT64_MAX

typedef enum { SEARCH_FOUND, SEARCH_NO_PATH, SEARCH_STOPPED } SearchResult;

typedef struct {
    Cost cost;
    Tile parent;
    uint32_t stamp; // the search's generation while open, and one more once closed
} SearchNode;

typedef struct Search {
    SearchNode *nodes;
    uint32_t generation;
    Tile *expanded;
    int expanded_count;
    BucketQueue buckets;
    Heap heap;
} Search;

// Keep it out of a game's state: it reserves a quarter of a megabyte, however small the board.
Search *search_new(Size size, Arena *arena);
// Forgets the last search, in constant time, and opens `start`.
void search_begin(Search *search, Tile start);

int search_expanded_count(const Search *search);
Tile search_expanded(const Search *search, int index); // in the order of expansion
Cost search_cost(const Search *search, Tile tile);     // from the start, or COST_UNREACHED
Tile search_parent(const Search *search, Tile tile);   // NO_TILE at the start

// Writes the tiles from the start to `goal`, both included, as far as `capacity` allows.
// Returns how many the whole route has: 1 if already there, 0 if `goal` was not reached.
int search_route(const Search *search, Tile goal, Tile *route, int capacity);

#endif
