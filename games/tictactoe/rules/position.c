#include "tictactoe/rules/position.h"

#include <stddef.h>
#include <string.h>

#include "core/random.h"

// Adds a lane to a set (+1) or takes it out (-1).
static void toggle(LaneSet *set, int lane, int change) {
    set->words[lane >> 6] ^= (uint64_t)1 << (lane & 63);
    set->count += change;
}

static void add_lane(Position *position, Point first, Point step) {
    const Marks *marks = &position->marks;
    int index = position->lane_count++;
    Lane *lane = &position->lanes[index];
    *lane = (Lane){(int16_t)tile_of(marks->size, first), (int16_t)tile_of(marks->size, step)};
    for (int i = 0, tile = lane->first; i < marks->k; i++, tile += lane->stride) {
        position->through[tile][position->through_count[tile]++] = (int16_t)index;
        lane->bits |= position->bit_of[tile];
        if (marks->tiles[tile] != MARK_NONE)
            lane->marks[marks->tiles[tile]]++;
    }
    for (Mark player = MARK_X; player <= MARK_O; player++)
        if (!lane->marks[mark_other(player)])
            toggle(&position->live[player][marks->k - lane->marks[player]], index, +1);
}

// Follows each line of the board from the edge where it starts.
static void add_lanes(Position *position, Point step) {
    Size size = position->marks.size;
    Point span = {step.x * (position->marks.k - 1), step.y * (position->marks.k - 1)};
    for (Tile tile = 0; tile < size_area(size); tile++) {
        Point at = point_of(size, tile);
        if (size_contains(size, point_subtract(at, step)))
            continue;
        for (; size_contains(size, point_add(at, span)); at = point_add(at, step))
            add_lane(position, at, step);
    }
}

static void toggle_hashes(Position *position, Tile tile, Mark mark) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        position->hashes[symmetry] ^= position->mark_hashes[tile][mark][symmetry];
}

static void make_hashes(Position *position, Tile tile) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Random random = {(uint64_t)marks_mirror(position->marks.size, tile, symmetry)};
        position->mark_hashes[tile][MARK_X][symmetry] = random_next(&random);
        position->mark_hashes[tile][MARK_O][symmetry] = random_next(&random);
    }
}

void position_load(Position *position, const Marks *marks) {
    memset(position, 0, offsetof(Position, lanes));
    position->marks = *marks;
    bool endgame = marks_empty_count(marks) <= ENDGAME_TILES;
    for (Tile tile = 0, bit = 0; tile < size_area(marks->size); tile++) {
        make_hashes(position, tile);
        if (marks->tiles[tile] != MARK_NONE) {
            toggle_hashes(position, tile, marks->tiles[tile]);
        } else if (endgame) {
            position->empty_bits |= position->bit_of[tile] = (uint64_t)1 << bit;
            position->tile_of_bit[bit++] = (int16_t)tile;
        }
    }
    for (int i = 0; i < LINE_DIRECTIONS; i++)
        add_lanes(position, direction_offset(marks_line_directions[i]));
}

// Brings the lanes up to date with a mark that comes (+1) or goes (-1).
static inline void change_lanes(Position *position, Tile tile, Mark player, int change) {
    Mark other = mark_other(player);
    int k = position->marks.k;
    for (int i = 0, count = position->through_count[tile]; i < count; i++) {
        int index = position->through[tile][i];
        Lane *lane = &position->lanes[index];
        int own = lane->marks[player] - (change < 0), theirs = lane->marks[other];
        lane->marks[player] = (uint8_t)(own + (change > 0));
        if (theirs == 0) {
            toggle(&position->live[player][k - own], index, -change);
            toggle(&position->live[player][k - own - 1], index, change);
        }
        if (own == 0)
            toggle(&position->live[other][k - theirs], index, -change);
    }
    toggle_hashes(position, tile, player);
    position->empty_bits ^= position->bit_of[tile];
}

void position_play(Position *position, Tile tile) {
    change_lanes(position, tile, marks_turn(&position->marks), +1);
    marks_place(&position->marks, tile);
}

void position_undo(Position *position, Tile tile) {
    marks_lift(&position->marks, tile);
    change_lanes(position, tile, marks_turn(&position->marks), -1);
}

uint64_t position_key(const Position *position) {
    uint64_t least = position->hashes[0];
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++)
        least = position->hashes[symmetry] < least ? position->hashes[symmetry] : least;
    return least;
}
