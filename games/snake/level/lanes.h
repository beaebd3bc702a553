// A one-way system in which the snake cannot die.
//
// Cut the floor into one-way rings, at best of 2x2 tiles (blocks.h). Where two run side by side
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
// The rings need not be small. Where walls are in the way of blocks, the lanes are one long ring
// (circuit.h), with junctions where it runs beside itself.
//
// A tile that is in no ring may be a spare, which takes turns with a twin diagonal to it.
#ifndef SNAKE_LEVEL_LANES_H
#define SNAKE_LEVEL_LANES_H

#include "snake/level/roads.h"

enum { SNAKE_LAID_IN_BLOCKS = -1 };

typedef struct {
    int size;         // the tiles of a cycle along them; 0 if there are no lanes
    int spares;       // tiles off that cycle that have a twin on it
    bool cover_floor; // every tile is one or the other
    int attempt;      // at a circuit, that they follow; or SNAKE_LAID_IN_BLOCKS
    SnakeRoads roads;
    Tile *next;     // round each ring; NO_TILE on any other tile
    Tile *partner;  // the other way in to the junction ahead, or NO_TILE
    Tile *junction; // the one ahead of each tile, named by a tile that leads into it
    Tile *twin;     // of a spare, and the spare of a twin; otherwise NO_TILE
} SnakeLanes;

// Starts with no lanes. Whoever lays them sets `next`, adds junctions and spares, and finishes.
void snake_lanes_init(SnakeLanes *lanes, Size size, Arena *arena);
void snake_lanes_clear(SnakeLanes *lanes);
// Makes a junction ahead of a tile if the lane on that side of it runs the opposite way.
bool snake_lanes_add_junction(SnakeLanes *lanes, const Grid *grid, Tile tile, Direction side);
void snake_lanes_add_spare(SnakeLanes *lanes, Tile spare, Tile twin);
void snake_lanes_finish(SnakeLanes *lanes);
// The same lanes, run the other way. They must follow a circuit.
void snake_lanes_init_reversed(SnakeLanes *lanes, const SnakeLanes *other, Arena *arena);

static inline bool snake_lanes_serve(const SnakeLanes *lanes, Tile tile) {
    return lanes->next[tile] != NO_TILE || lanes->twin[tile] != NO_TILE;
}

// Only the last meal can be had on a spare while its twin is taken.
static inline bool snake_lanes_can_fill(const SnakeLanes *lanes) {
    return lanes->cover_floor && lanes->spares <= 1;
}

// A spare stands in for its twin, and any other tile for itself.
static inline Tile snake_lanes_tile(const SnakeLanes *lanes, Tile tile) {
    return lanes->next[tile] == NO_TILE && lanes->twin[tile] != NO_TILE ? lanes->twin[tile] : tile;
}

// Exchanges the ways out of the junction ahead of `tile`, in a copy of the lanes' `next`.
static inline void snake_lanes_flip(const SnakeLanes *lanes, Tile *next, Tile tile) {
    Tile way_out = next[tile];
    next[tile] = next[lanes->partner[tile]];
    next[lanes->partner[tile]] = way_out;
}

#endif
