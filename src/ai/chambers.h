// How far one can walk in a region without using a tile twice: an upper bound, in linear time.
//
// An articulation point, or door, is a tile without which the region falls apart. Doors divide it
// into a tree of chambers, and since a door can be passed only once, a walk fills the chambers
// along one branch. A depth-first search finds the doors (Hopcroft and Tarjan):
//
//     visit(tile): number it, and visit each neighbour that has no number
//         low = the lowest number that its descendants touch
//         it is the door to a child whose low is not below its own number
//
// Within a chamber a walk steps on light and dark squares in turn, so a surplus of either is lost.
#ifndef AI_CHAMBERS_H
#define AI_CHAMBERS_H

#include "core/grid.h"
#include "core/tile_set.h"

// All that lies behind a door. The start is the door to each of its own chambers.
typedef struct {
    Tile door;
    const Tile *tiles;
    int count;
} Chamber;

typedef struct {
    const Grid *grid;
    void (*watch)(void *watcher, Chamber chamber); // optional; inner chambers come first
    void *watcher;

    const TileSet *region;
    int32_t *numbers; // zero between searches
    Tile *visited;    // in the order of their numbers, from 1
    int count;
} Chambers;

void chambers_init(Chambers *chambers, const Grid *grid, Arena *arena);
// The most steps from `start`, which is not in the region. Leaves `count` as the tiles visited.
int chambers_longest_walk(Chambers *chambers, const TileSet *region, Tile start);

#endif
