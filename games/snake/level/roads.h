// The moves that a search may use, as tables: either every move, or only those along the lanes.
#ifndef SNAKE_LEVEL_ROADS_H
#define SNAKE_LEVEL_ROADS_H

#include "core/grid.h"

// A missing neighbour is `nowhere`, one past the last tile. Arrays of tiles have an entry for it
// that is never free, so searches need no test for walls or edges.
typedef struct {
    Tile (*exits)[FOUR_WAYS];
    Tile (*entries)[FOUR_WAYS];
    int ways; // the most exits or entries that any tile has
    Size size;
    Tile nowhere;
} SnakeRoads;

// Starts with no moves.
void snake_roads_init(SnakeRoads *roads, Size size, Arena *arena);
void snake_roads_add(SnakeRoads *roads, Tile from, Tile to);
void snake_roads_add_all(SnakeRoads *roads, const Grid *grid);

static inline bool snake_roads_allow(const SnakeRoads *roads, Tile from, Tile to) {
    const Tile *exits = roads->exits[from];
    return (exits[0] == to) | (exits[1] == to) | (exits[2] == to) | (exits[3] == to);
}

#endif
