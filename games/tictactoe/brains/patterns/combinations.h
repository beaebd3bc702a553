// What the four shapes that meet at a tile amount to.
#ifndef TICTACTOE_BRAINS_PATTERNS_COMBINATIONS_H
#define TICTACTOE_BRAINS_PATTERNS_COMBINATIONS_H

#include "tictactoe/brains/patterns/shapes.h"

// One player's shape in each direction, four bits for each.
typedef uint16_t Combination;
enum { SHAPE_BITS = 4, COMBINATION_COUNT = 1 << SHAPE_BITS * LINE_DIRECTIONS };

// How hard a mark on the tile would press the opponent.
typedef enum {
    FORCE_NONE,
    FORCE_TWO_THREES, // both open
    FORCE_BARE_FOUR,  // must be blocked, and leaves nothing to go on with
    FORCE_FOUR,       // and an open two or a three
    FORCE_FOUR_THREE, // and an open three
    FORCE_FORK,       // an open four, or two fours
    FORCE_FIVE,
    FORCE_COUNT,
} Force;

// What a combination counts for.
enum {
    ROLE_MOVER,  // in the evaluation function, if its owner is to move
    ROLE_WAITER, // and if not
    ROLE_BUILD,  // in the appeal of the tile to its owner
    ROLE_BLOCK,  // and to the opponent
    ROLE_COUNT,
};

enum {
    SHAPE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) / 2,
    DIRECTION_PAIRS = LINE_DIRECTIONS * (LINE_DIRECTIONS - 1) / 2,
    WEIGHTS_A_POINT = 16, // of the evaluation function
};

// A combination is worth the sum of its six pairs of shapes. That takes far fewer numbers than one
// for each combination, and still tells two lines that cross from two that do not.
typedef struct {
    int16_t pairs[ROLE_COUNT][SHAPE_PAIRS];
    int16_t forces[2][FORCE_COUNT]; // for having any such tile, as the mover and as the waiter
    int16_t tempo;                  // for being the one to move
} Weights;

typedef struct {
    int16_t to_mover, to_waiter;
    Force force;
} Significance;

// All that is looked up while searching.
typedef struct {
    Weights weights;
    uint8_t shapes[SURROUNDINGS_COUNT][2];
    Significance worths[COMBINATION_COUNT];
    int16_t to_build[COMBINATION_COUNT], to_block[COMBINATION_COUNT];
} PatternTables;

void combinations_tabulate(PatternTables *tables, const Weights *weights);
// The places of a combination's pairs among the weights.
void combinations_list_pairs(Combination combination, int pairs[DIRECTION_PAIRS]);

static inline Shape combination_shape(Combination combination, int direction) {
    return (Shape)((combination >> direction * SHAPE_BITS) % (1 << SHAPE_BITS));
}

static inline Combination combination_with(Combination combination, int direction, Shape shape) {
    int shift = direction * SHAPE_BITS;
    return (Combination)((combination & ~(((1U << SHAPE_BITS) - 1) << shift)) | shape << shift);
}

#endif
