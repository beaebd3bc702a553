// A Hamiltonian cycle, one ring through every tile, made by merging the rings of a cycle cover.
//
// Where two rings run side by side, a quarter turn of that pair of links makes them one:
//
//     ┌─┐ ┌─┐     becomes     ┌─────┐
//     └─┘ └─┘                 └─────┘
//
// A ring that touches others but runs beside none is shaken: a link to a neighbour is forced, which
// rearranges the rings about it, and merging goes on. The problem is NP-hard, so this may fail, but
// on the boards that people draw it seldom does.
#ifndef AI_HAMILTON_H
#define AI_HAMILTON_H

#include "ai/cycle_cover.h"

typedef struct {
    Tile tile; // any of it
    int size;  // 0 if there is no ring at all
} HamiltonRing;

// Merges what it can, and returns the longest ring. `origin` is that of the cover's blocks.
HamiltonRing hamilton_merge(CycleCover *cover, Point origin);

#endif
