// For jump point search: how far one can run from each tile in each direction before it matters.
//
// A straight run matters where a wall beside it has just ended, since that is the only place where
// a shortest route needs to turn. A diagonal run matters where a straight run off it does.
#ifndef AI_JUMP_TABLE_H
#define AI_JUMP_TABLE_H

#include "core/grid.h"

// Positive: the steps to the next tile that matters. Otherwise minus the steps that there is room
// for before a wall.
typedef int16_t Jump;

typedef struct {
    Jump (*jumps)[EIGHT_WAYS]; // for each tile
    int rows_swept;            // set to 0 when the grid has changed
} JumpTable;

void jump_table_init(JumpTable *table, Size size, Arena *arena);
// Two sweeps over the grid, down and up. Does at most `rows` more rows, and is true when done.
bool jump_table_build(JumpTable *table, const Grid *grid, int rows);

// The ways that a route may need to turn, on a tile with these moves, having arrived straight.
static inline Directions jump_table_turns(Directions moves, Direction arrival) {
    // Diagonal 4 + d lies between d and the direction to its right. A side is newly open if the
    // step sideways is legal but the diagonal step back on that side is not.
    int right = (arrival + 1) & 3, back = arrival ^ 2, left = right ^ 2;
    unsigned opens_right = moves >> right & ~moves >> (4 + right) & 1;
    unsigned opens_left = moves >> left & ~moves >> (4 + back) & 1;
    return opens_right * (1U << right | 16U << arrival) | opens_left * (17U << left);
}

// The two straight directions that make up a diagonal one.
static inline Direction jump_table_left_of(Direction diagonal) {
    return (Direction)(diagonal & 3);
}

static inline Direction jump_table_right_of(Direction diagonal) {
    return (Direction)((diagonal + 1) & 3);
}

#endif
