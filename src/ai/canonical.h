// Canonical routes: across plain floor countless routes tie, so count only those that take their
// diagonal steps first. One is left to each tile, and it bends only round the corners of walls.
//
//     . . . .        # . . .      Going east, a route has no reason to turn, unless a wall beside
//     → → → →        → → → →      it has just ended: then the tiles behind that wall are its own.
#ifndef AI_CANONICAL_H
#define AI_CANONICAL_H

#include "core/grid.h"

// The two straight directions that make up a diagonal one.
static inline Direction canonical_left_of(Direction diagonal) {
    return (Direction)(diagonal & 3);
}

static inline Direction canonical_right_of(Direction diagonal) {
    return (Direction)((diagonal + 1) & 3);
}

// The ways that a route may have to turn, on a tile with these moves, having arrived straight.
static inline Directions canonical_turns(Directions moves, Direction arrival) {
    // Diagonal 4 + d lies between d and the direction to its right. A wall has just ended on one
    // side if the step sideways is legal but the diagonal step back on that side is not.
    int ahead = arrival, right = (ahead + 1) & 3, back = ahead ^ 2, left = right ^ 2;
    unsigned ended_right = moves >> right & ~moves >> (4 + right) & 1;
    unsigned ended_left = moves >> left & ~moves >> (4 + back) & 1;
    return ended_right * (1U << right | 1U << (4 + ahead)) |
           ended_left * (1U << left | 1U << (4 + left));
}

// Which of a tile's moves carry on a canonical route. From a start, with NO_DIRECTION, all do.
static inline Directions canonical_onward(Directions moves, Direction arrival) {
    if (arrival == NO_DIRECTION)
        return moves;
    if (direction_is_diagonal(arrival))
        return moves & (1U << arrival | 1U << canonical_left_of(arrival) |
                        1U << canonical_right_of(arrival));
    return moves & (1U << arrival | canonical_turns(moves, arrival));
}

// canonical_onward, worked out beforehand for every arrival and set of moves.
typedef struct {
    uint8_t onward[1 + EIGHT_WAYS][UINT8_MAX + 1];
} CanonicalTable;

static inline const CanonicalTable *canonical_table_new(Arena *arena) {
    CanonicalTable *table = ARENA_NEW(arena, CanonicalTable);
    for (Direction arrival = NO_DIRECTION; arrival <= NORTH_WEST; arrival++)
        for (Directions moves = 0; moves <= UINT8_MAX; moves++)
            table->onward[1 + arrival][moves] = (uint8_t)canonical_onward(moves, arrival);
    return table;
}

static inline Directions canonical_look_up(const CanonicalTable *table, uint8_t moves,
                                           Direction arrival) {
    return table->onward[1 + arrival][moves];
}

#endif
