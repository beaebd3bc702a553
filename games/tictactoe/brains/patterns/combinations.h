// What the four shapes that meet at a tile amount to.
#ifndef TICTACTOE_BRAINS_PATTERNS_COMBINATIONS_H
#define TICTACTOE_BRAINS_PATTERNS_COMBINATIONS_H

#include "tictactoe/brains/patterns/network.h"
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

// A tile appeals to a player for what a mark there would build, and for what it would block.
enum { TO_BUILD, TO_BLOCK, MOTIVES };

enum {
    SHAPE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) / 2,
    DIRECTION_PAIRS = LINE_DIRECTIONS * (LINE_DIRECTIONS - 1) / 2,
    // The first pairs, in which neither line has a mark yet, have no traits. So open ground counts
    // for nothing, and the network suits a board of any size.
    BARE_PAIRS = SHAPE_TWO * (SHAPE_TWO + 1) / 2,
};

// A combination is the sum of its six pairs of shapes. That takes far fewer numbers than a row for
// each combination, and still tells two lines that cross from two that do not.
typedef struct {
    Traits traits[SHAPE_PAIRS];
    Network network;
    int16_t appeals[2][MOTIVES][SHAPE_PAIRS]; // with a free hand, and when a fork must be met
} Weights;

// All that is looked up while searching.
typedef struct {
    Traits traits[COMBINATION_COUNT];
    Weights weights;
    uint8_t shapes[SURROUNDINGS_COUNT][2];
    uint8_t forces[COMBINATION_COUNT];
    int16_t appeals[2][MOTIVES][COMBINATION_COUNT];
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
