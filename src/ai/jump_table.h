// For jump point search: how far one can run from each tile in each direction before it matters.
//
// A straight run matters where a wall beside it has just ended, since only there does
// a canonical route turn. A diagonal run matters where a straight run off it does.
#ifndef AI_JUMP_TABLE_H
#define AI_JUMP_TABLE_H

#include "ai/canonical.h"

// Positive: the steps to the next tile that matters. Otherwise minus the steps that there is room
// for before a wall.
typedef int16_t Jump;

typedef struct {
    Jump (*jumps)[EIGHT_WAYS]; // for each tile, with a spare row at each end
    int rows_swept;            // set to 0 when the grid has changed
    const CanonicalTable *onward;
} JumpTable;

void jump_table_init(JumpTable *table, Size size, Arena *arena);
// Two sweeps over the grid, down and up. Does at most `rows` more rows, and is true when done.
bool jump_table_build(JumpTable *table, const Grid *grid, int rows);

// The steps that there is room for before a wall.
static inline int jump_table_room(const JumpTable *table, const Grid *grid, Tile from,
                                  Direction direction) {
    int room = 0, jump;
    while ((jump = table->jumps[from + room * grid->offset[direction]][direction]) > 0)
        room += jump;
    return room - jump;
}

#endif
