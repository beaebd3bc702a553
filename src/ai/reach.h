// What can be reached from where: the usual four-way floods, each of which leaves its answer in
// a Bfs. No move cuts a corner, so eight ways would reach nothing more.
#ifndef AI_REACH_H
#define AI_REACH_H

#include "ai/bfs.h"
#include "core/budget.h"
#include "core/tile_list.h"

// Everything that connects to any of the sources.
void reach_from(Bfs *bfs, const Grid *grid, TileList sources);
// The tiles that are at most `steps` away.
void reach_within(Bfs *bfs, const Grid *grid, Tile source, int steps);

// Terrain that has no Grid.
typedef struct {
    Size size;
    bool (*is_open)(const void *context, Point at); // asked only of points on the board
    const void *context;
    Budget *budget;  // optional; the flood stops spreading when it runs out
    int tile_effort; // spent for each tile
} Passage;

// Floods from the sources that `bfs` already has.
void reach_through(Bfs *bfs, const Passage *passage);

#endif
