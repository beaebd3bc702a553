#include "tictactoe/brains/search/endgame.h"

enum { MOST_PAIRS = ENDGAME_TILES / 2 };

bool endgame_lanes_are_too_weak(const Position *position, Mark attacker, int moves) {
    const int64_t one = (int64_t)1 << MOST_SIDE;
    int64_t weight = 0;
    for (int need = 1; need <= min_int(moves, position->marks.k); need++)
        weight += position_count(position, attacker, need) * (one >> need);
    // Moving first, the attacker can at most double it.
    return (marks_turn(&position->marks) == attacker ? 2 * weight : weight) < one;
}

static bool has_two(uint64_t bits) {
    return bits & (bits - 1);
}

// Pairing is a matching: each demand must get two of the tiles that it offers, and none twice.
typedef struct {
    int count;
    uint64_t offers[MOST_PAIRS];
    uint8_t owner[ENDGAME_TILES];
    uint64_t unowned, visited;
} Demands;

// Lanes that overlap in two empty tiles can share a pair, so they make one demand.
static bool gather_demands(const Position *position, Mark attacker, int moves, Demands *demands) {
    int most = marks_empty_count(&position->marks) / 2, least_marks = position->marks.k - moves;
    Mark defender = mark_other(attacker);
    uint64_t shared = 0;
    demands->count = 0;
    for (const Lane *lane = position->lanes; lane < position->lanes + position->lane_count;
         lane++) {
        if (lane->marks[defender] || lane->marks[attacker] < least_marks)
            continue;
        uint64_t gaps = lane->bits & position->empty_bits;
        if (has_two(shared & gaps)) {
            shared &= gaps;
        } else {
            if (demands->count++ == most)
                return false;
            shared = gaps;
        }
        demands->offers[demands->count - 1] = shared;
    }
    return true;
}

// Gives a demand one more tile: a free one, or one whose owner can find another.
static bool claim_tile(Demands *demands, int demand) {
    uint64_t unowned = demands->offers[demand] & demands->unowned;
    if (unowned) {
        demands->owner[__builtin_ctzll(unowned)] = (uint8_t)demand;
        demands->unowned ^= unowned & -unowned;
        return true;
    }
    uint64_t owned = demands->offers[demand] & ~demands->visited;
    demands->visited |= owned;
    for (; owned; owned &= owned - 1) {
        uint8_t *owner = &demands->owner[__builtin_ctzll(owned)];
        if (*owner != demand && claim_tile(demands, *owner)) {
            *owner = (uint8_t)demand;
            return true;
        }
    }
    return false;
}

bool endgame_can_pair(const Position *position, Mark attacker, int moves) {
    Demands demands = {.unowned = position->empty_bits};
    if (!position->empty_bits || !gather_demands(position, attacker, moves, &demands))
        return false;
    for (int claim = 0; claim < 2 * demands.count; claim++) {
        demands.visited = 0;
        if (!claim_tile(&demands, claim / 2))
            return false;
    }
    return true;
}

uint64_t endgame_dominated_tiles(const Position *position) {
    // For each tile, the tiles that lie in all of its live lanes.
    uint64_t companions[ENDGAME_TILES], empty = position->empty_bits;
    for (int bit = 0; bit < ENDGAME_TILES; bit++)
        companions[bit] = empty;
    for (const Lane *lane = position->lanes; empty && lane < position->lanes + position->lane_count;
         lane++)
        if (!lane->marks[MARK_X] || !lane->marks[MARK_O])
            for (uint64_t gaps = lane->bits & empty; gaps; gaps &= gaps - 1)
                companions[__builtin_ctzll(gaps)] &= lane->bits;

    // Of tiles that dominate each other, the last is kept.
    uint64_t dominated = 0;
    for (uint64_t rest = empty; rest; rest &= rest - 1) {
        uint64_t tile = rest & -rest;
        if (companions[__builtin_ctzll(rest)] & ~dominated & ~tile)
            dominated |= tile;
    }
    return dominated;
}
