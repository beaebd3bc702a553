// What a mark on an empty tile would make of one line through it, in five in a row.
#ifndef TICTACTOE_BRAINS_PATTERNS_SHAPES_H
#define TICTACTOE_BRAINS_PATTERNS_SHAPES_H

#include "tictactoe/rules/marks.h"

enum { FIVE = 5, SHAPE_REACH = FIVE - 1, NEIGHBOURS = 2 * SHAPE_REACH };

// Each is defined by what one more mark could make of it. The examples include the new mark.
typedef enum {
    SHAPE_DEAD,       // no room for five
    SHAPE_ONE,        // O X . . . .
    SHAPE_OPEN_ONE,   // . . X . . .
    SHAPE_TWO,        // O X X . . .
    SHAPE_SPLIT_TWO,  // . X . . X .
    SHAPE_OPEN_TWO,   // . . X . X . .
    SHAPE_WIDE_TWO,   // . . . X X . . .
    SHAPE_THREE,      // O X X X . .
    SHAPE_OPEN_THREE, // . X X . X .
    SHAPE_WIDE_THREE, // . . X X X . .
    SHAPE_FOUR,       // O X X X X .
    SHAPE_OPEN_FOUR,  // . X X X X .
    SHAPE_FIVE,
    SHAPE_COUNT,
} Shape;

// The four tiles on each side of a tile, in order along a line: a byte of X's marks, then one of
// O's. Beyond the edge of the board both bits are set.
typedef uint16_t Surroundings;
enum { SURROUNDINGS_COUNT = 1 << 2 * NEIGHBOURS };

// Fills in the shape for each player in all surroundings.
void shapes_tabulate(uint8_t shapes[SURROUNDINGS_COUNT][2]);
// The neighbours on which a player would complete five, after a mark in the middle.
unsigned shapes_completions(Surroundings around, Mark player);

static inline unsigned shapes_empty_neighbours(Surroundings around) {
    return (uint8_t) ~(around | around >> NEIGHBOURS);
}

// How many steps along the line a neighbour lies.
static inline int shapes_offset(int neighbour) {
    return neighbour - SHAPE_REACH + (neighbour >= SHAPE_REACH);
}

static inline Surroundings shapes_mark_bit(Mark player, int neighbour) {
    return (Surroundings)(1 << (neighbour + (player == MARK_X ? 0 : NEIGHBOURS)));
}

#endif
