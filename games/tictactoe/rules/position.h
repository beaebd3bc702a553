// A board as the searches see it: a list of every lane, which is a stretch of k tiles in a row.
//
// A lane is live for a player until the other puts a mark in it, and its need is the number of
// marks that it still lacks. Wins, threats, forks and draws can all be read from the needs, and a
// move changes only the lanes through its tile.
#ifndef TICTACTOE_RULES_POSITION_H
#define TICTACTOE_RULES_POSITION_H

#include "tictactoe/rules/marks.h"

enum {
    MOST_LANES = LINE_DIRECTIONS * MOST_TILES,
    MOST_LANES_THROUGH = LINE_DIRECTIONS * (MOST_SIDE + 1) / 2,
    LANE_WORDS = MOST_LANES / 64 + 1,
    ENDGAME_TILES = 64, // with at most this many empty, a set of them is one word
};

typedef struct {
    int16_t first, stride; // its tiles are first, first + stride and so on
    uint8_t marks[2];      // how many each player has in it
    uint64_t bits;         // of its tiles, in an endgame
} Lane;

typedef struct {
    int count;
    uint64_t words[LANE_WORDS];
} LaneSet;

typedef struct {
    Marks marks;
    int lane_count;
    uint8_t through_count[MOST_TILES];
    LaneSet live[2][MOST_SIDE + 1]; // by player and need
    uint64_t hashes[SYMMETRIES];    // of the board as seen in each of its mirrors

    // In an endgame each tile that was empty at the start has a bit; otherwise these are zero.
    uint64_t bit_of[MOST_TILES], empty_bits;
    int16_t tile_of_bit[ENDGAME_TILES];

    // The large tables come last, and are filled only as far as the board needs.
    Lane lanes[MOST_LANES]; // those along one line of the board follow each other
    int16_t through[MOST_TILES][MOST_LANES_THROUGH];
    uint64_t mark_hashes[MOST_TILES][2][SYMMETRIES]; // what each mark adds to the hashes
} Position;

void position_load(Position *position, const Marks *marks);
void position_play(Position *position, Tile tile);
void position_undo(Position *position, Tile tile);
// The same for a board and its rotations and reflections.
uint64_t position_key(const Position *position);

// Visits the live lanes of a player that have a given need:
//     for (LaneWalk walk = position_walk(position, player, need); position_next(&walk);)
typedef struct {
    const Lane *lane; // the present one
    const Lane *lanes;
    const uint64_t *words;
    uint64_t bits;
    int word, left;
} LaneWalk;

static inline LaneWalk position_walk(const Position *position, Mark player, int need) {
    const LaneSet *set = &position->live[player][need];
    return (LaneWalk){NULL, position->lanes, set->words, set->words[0], 0, set->count};
}

static inline bool position_next(LaneWalk *walk) {
    if (walk->left-- == 0)
        return false;
    while (!walk->bits)
        walk->bits = walk->words[++walk->word];
    walk->lane = &walk->lanes[walk->word * 64 + __builtin_ctzll(walk->bits)];
    walk->bits &= walk->bits - 1;
    return true;
}

static inline int position_count(const Position *position, Mark player, int need) {
    return position->live[player][need].count;
}

// -1 if the lane is not live for the player.
static inline int position_need(const Position *position, const Lane *lane, Mark player) {
    return lane->marks[mark_other(player)] ? -1 : position->marks.k - lane->marks[player];
}

static inline bool position_is_empty(const Position *position, Tile tile) {
    return position->marks.tiles[tile] == MARK_NONE;
}

// Lists a lane's empty tiles, and returns how many there are.
static inline int position_gaps(const Position *position, const Lane *lane, Tile *gaps) {
    int count = 0;
    for (int i = 0, tile = lane->first; i < position->marks.k; i++, tile += lane->stride)
        if (position_is_empty(position, tile))
            gaps[count++] = tile;
    return count;
}

static inline bool position_is_won(const Position *position) {
    return position_count(position, MARK_X, 0) || position_count(position, MARK_O, 0);
}

static inline bool position_is_over(const Position *position) {
    return position_is_won(position) || marks_empty_count(&position->marks) == 0;
}

#endif
