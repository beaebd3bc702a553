// A board of five in a row that knows, for each empty tile, what a mark there would make.
//
// A move changes only the tiles within four steps along its four lines, and each of those in one
// direction. So the traits and the sets of forcing moves are kept up, never recounted.
#ifndef TICTACTOE_BRAINS_PATTERNS_PATTERNS_H
#define TICTACTOE_BRAINS_PATTERNS_PATTERNS_H

#include "tictactoe/brains/patterns/combinations.h"

enum { TILE_WORDS = MOST_TILES / 64 + 1 };

// An empty tile. One that is marked stays as it was, ready for the mark to be taken back.
typedef struct {
    Surroundings around[LINE_DIRECTIONS];
    Combination combinations[2];
} Spot;

// Sums over the empty tiles.
typedef struct {
    Traits traits[2];
    int16_t counts[2][FORCE_COUNT];
    uint64_t key;
} Totals;

// What it takes to undo a move.
typedef struct {
    Totals totals;
    int count;
    int16_t tiles[LINE_DIRECTIONS * NEIGHBOURS];
    Spot spots[LINE_DIRECTIONS * NEIGHBOURS];
} Change;

typedef struct {
    Marks marks;
    int loaded_count; // of marks
    Totals totals;
    int offsets[LINE_DIRECTIONS][NEIGHBOURS]; // from a tile to each of its neighbours
    Spot spots[MOST_TILES];
    uint64_t forcing[MOST_TILES + 1][2][TILE_WORDS]; // tiles with any force, by the count of marks
    Change changes[MOST_TILES];                      // likewise
    PatternTables tables;
} Patterns;

// The tables must have been filled.
void patterns_load(Patterns *patterns, const Marks *marks);
void patterns_play(Patterns *patterns, Tile tile);
void patterns_undo(Patterns *patterns, Tile tile);

// The evaluation function: a guess at how well the player to move stands.
int patterns_guess(const Patterns *patterns);
// Lists the tiles where a player has one of some forces, given as bits. Returns how many.
int patterns_list(const Patterns *patterns, Mark player, unsigned forces, int16_t *tiles);

#define FORCE_BIT(force) (1U << (force))
#define ANY_FOUR                                                                                   \
    (FORCE_BIT(FORCE_BARE_FOUR) | FORCE_BIT(FORCE_FOUR) | FORCE_BIT(FORCE_FOUR_THREE) |            \
     FORCE_BIT(FORCE_FORK))

static inline int patterns_count(const Patterns *patterns, Mark player, Force force) {
    return patterns->totals.counts[player][force];
}

static inline Force patterns_force(const Patterns *patterns, Mark player, Tile tile) {
    return (Force)patterns->tables.forces[patterns->spots[tile].combinations[player]];
}

static inline bool patterns_makes_four(const Patterns *patterns, Mark player, Tile tile) {
    return ANY_FOUR & FORCE_BIT(patterns_force(patterns, player, tile));
}

// How likely an empty tile is to be a player's best move, on the scale of ai/selective.h.
static inline int patterns_appeal(const Patterns *patterns, Mark player, Tile tile) {
    const Combination *combinations = patterns->spots[tile].combinations;
    bool is_threatened = patterns_count(patterns, mark_other(player), FORCE_FORK) > 0;
    return patterns->tables.appeals[is_threatened][TO_BUILD][combinations[player]] +
           patterns->tables.appeals[is_threatened][TO_BLOCK][combinations[mark_other(player)]];
}

#endif
