// Terrain as the searches see it: a weight for each tile, and the moves that leave it.
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "core/arena.h"
#include "core/point.h"

// For the innermost loops of searches, where gcc would leave a call, or drop one that only
// prefetches.
#define ALWAYS_INLINE inline __attribute__((always_inline))

// A step costs its length times the weight of the tile that it enters.
enum { GRID_BLOCKED = 0, GRID_FLOOR = 1, GRID_MAX_WEIGHT = 15 };

typedef struct {
    Size size;
    uint8_t *weight;
    // Bit d is set where a step in Direction d is legal: it stays on the board, ends on an open
    // tile and cuts no corner. Searches read this byte and never test a bound.
    uint8_t *moves;
    int offset[EIGHT_WAYS]; // from a tile to its neighbour
} Grid;

// Every tile starts blocked.
void grid_init(Grid *grid, Size size, Arena *arena);
// Call after writing to `weight` directly. Linear in the area.
void grid_refresh(Grid *grid);
// Changes one tile, in constant time.
void grid_set(Grid *grid, Tile tile, uint8_t weight);
void grid_copy(Grid *to, const Grid *from);
// Whether no tile is heavier than floor. Linear in the area, but quick.
bool grid_is_plain(const Grid *grid);

static inline bool grid_is_open(const Grid *grid, Point at) {
    return size_contains(grid->size, at) && grid->weight[tile_of(grid->size, at)] != GRID_BLOCKED;
}

static inline bool grid_can_step(const Grid *grid, Tile from, Direction direction) {
    return grid->moves[from] >> direction & 1;
}

// A set of directions: bit d for Direction d.
typedef unsigned Directions;
enum { STRAIGHT_DIRECTIONS = 0x0F, DIAGONAL_DIRECTIONS = 0xF0 };

static inline Directions grid_moves(const Grid *grid, Tile from, Ways ways) {
    return grid->moves[from] & ((1U << ways) - 1);
}

// Removes and returns the first of a set, which must not be empty.
static inline Direction directions_take(Directions *set) {
    Direction first = (Direction)__builtin_ctz(*set);
    *set &= *set - 1;
    return first;
}

#endif
