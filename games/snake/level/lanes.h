// A one-way system in which the snake cannot die.
//
// Cut the floor into 2x2 blocks, each a small anticlockwise ring. Where two rings run side by side
// they form a junction, with two ways in and two ways out:
//
//     ┌←┐ ┌←┐             ┌←──←─←┐
//     ↓ ↑ ↓ ↑   flipped:  ↓      ↑
//     └→┘ └→┘             └→──→─→┘
//
// A body that keeps to the lanes can pass a junction by only one other way in, and so takes only
// one of the ways out. The other is free, or holds the tail, which is leaving. Flipping a junction
// between two rings joins them, so any spanning tree of junctions makes a Hamiltonian cycle.
//
// What blocks cannot cover, such as the last column of an odd board, is cut into rings of two
// tiles. If one spare tile is left, it takes turns with a twin that has the same neighbours.
#ifndef SNAKE_LEVEL_LANES_H
#define SNAKE_LEVEL_LANES_H

#include "snake/level/roads.h"

typedef struct {
    bool cover_floor; // if not, nothing else here may be used
    SnakeRoads roads;
    Tile *next;       // round each ring; NO_TILE on walls and the spare
    Tile *partner;    // the other way in to the junction ahead, or NO_TILE
    Tile spare, twin; // NO_TILE unless the floor has an odd number of tiles
} SnakeLanes;

void snake_lanes_init(SnakeLanes *lanes, const Grid *grid, Arena *arena);

// Exchanges the ways out of the junction ahead of `tile`, in a copy of the lanes' `next`.
static inline void snake_lanes_flip(const SnakeLanes *lanes, Tile *next, Tile tile) {
    Tile way_out = next[tile];
    next[tile] = next[lanes->partner[tile]];
    next[lanes->partner[tile]] = way_out;
}

#endif
