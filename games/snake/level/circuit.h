// The longest cycle that can be found on a floor which 2x2 blocks do not fit, by matching and
// merging (ai/hamilton.h). Lanes (lanes.h) are then laid along it.
//
// A tile that the cycle has to leave out is given a twin where it can be: the cycle is made to bend
// round the tile diagonal to it, and so could as well pass the one as the other.
#ifndef SNAKE_LEVEL_CIRCUIT_H
#define SNAKE_LEVEL_CIRCUIT_H

#include "ai/hamilton.h"

typedef struct {
    CycleCover cover;
    Budget budget;
    Tile *twin;   // of each tile that is left out, or NO_TILE
    Point origin; // of the lattice of blocks that it started from
    HamiltonRing ring;
} SnakeCircuit;

void snake_circuit_init(SnakeCircuit *circuit, const Grid *grid, Arena *arena);
// Each number starts from other blocks and dice, and always gives the same cycle.
void snake_circuit_attempt(SnakeCircuit *circuit, int attempt);

#endif
