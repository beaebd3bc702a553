#include "tictactoe/brains/patterns/patterns.h"

#include <string.h>

#include "core/random.h"

static uint64_t hash_of(Tile tile, Mark mark) {
    return random_next(&(Random){(uint64_t)tile << 1 | (mark == MARK_O)});
}

// The tile enters or leaves the player's set of forcing tiles, which is kept as bits, 64 a word.
static void change_force(Patterns *patterns, Tile tile, Mark player, Force was, Force is) {
    uint64_t toggles = (was == FORCE_NONE) != (is == FORCE_NONE);
    patterns->forcing[patterns->marks.count][player][tile >> 6] ^= toggles << (tile & 63);
    patterns->totals.counts[player][was]--;
    patterns->totals.counts[player][is]++;
}

// Accounts for a change of a player's combination at a tile. The traits are summed apart from the
// totals, so that they can stay in registers.
static inline void exchange(Patterns *patterns, Traits traits[2], Tile tile, Mark player,
                            Combination before, Combination after) {
    const PatternTables *tables = &patterns->tables;
    traits_exchange(&traits[player], &tables->traits[before], &tables->traits[after]);
    if (tables->forces[before] != tables->forces[after])
        change_force(patterns, tile, player, tables->forces[before], tables->forces[after]);
}

// Gives a tile new surroundings in one direction.
__attribute__((always_inline)) static inline void
reshape(Patterns *patterns, Traits traits[2], Tile tile, int direction, Surroundings around) {
    Spot *spot = &patterns->spots[tile];
    Combination xs = spot->combinations[MARK_X], os = spot->combinations[MARK_O];
    Combination new_xs = combination_with(xs, direction, patterns->tables.shapes[around][MARK_X]);
    Combination new_os = combination_with(os, direction, patterns->tables.shapes[around][MARK_O]);
    spot->around[direction] = around;
    spot->combinations[MARK_X] = new_xs;
    spot->combinations[MARK_O] = new_os;
    exchange(patterns, traits, tile, MARK_X, xs, new_xs);
    exchange(patterns, traits, tile, MARK_O, os, new_os);
}

static Surroundings look_around(const Marks *marks, Tile tile, Point step) {
    Surroundings around = 0;
    for (int neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
        int offset = shapes_offset(neighbour);
        Point at =
            point_add(point_of(marks->size, tile), (Point){step.x * offset, step.y * offset});
        for (Mark player = MARK_X; player <= MARK_O; player++)
            if (!size_contains(marks->size, at) || marks->tiles[tile_of(marks->size, at)] == player)
                around |= shapes_mark_bit(player, neighbour);
    }
    return around;
}

void patterns_load(Patterns *patterns, const Marks *marks) {
    patterns->marks = *marks;
    patterns->loaded_count = marks->count;
    patterns->totals = (Totals){0};
    memset(patterns->spots, 0, sizeof patterns->spots);
    memset(patterns->forcing[marks->count], 0, sizeof *patterns->forcing);
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        Point step = direction_offset(marks_line_directions[direction]);
        for (int neighbour = 0; neighbour < NEIGHBOURS; neighbour++)
            patterns->offsets[direction][neighbour] =
                shapes_offset(neighbour) * tile_of(marks->size, step);
        for (Tile tile = 0; tile < size_area(marks->size); tile++)
            if (marks->tiles[tile] == MARK_NONE)
                reshape(patterns, patterns->totals.traits, tile, direction,
                        look_around(marks, tile, step));
    }
    for (Tile tile = 0; tile < size_area(marks->size); tile++)
        if (marks->tiles[tile] != MARK_NONE)
            patterns->totals.key ^= hash_of(tile, marks->tiles[tile]);
}

void patterns_play(Patterns *patterns, Tile tile) {
    int count = patterns->marks.count, changed = 0;
    Mark mover = marks_turn(&patterns->marks);
    Change *change = &patterns->changes[count];
    const Spot *spot = &patterns->spots[tile];
    Traits traits[2] = {patterns->totals.traits[MARK_X], patterns->totals.traits[MARK_O]};
    change->totals = patterns->totals;
    memcpy(patterns->forcing[count + 1], patterns->forcing[count], sizeof *patterns->forcing);
    marks_place(&patterns->marks, tile);
    patterns->totals.key ^= hash_of(tile, mover);
    exchange(patterns, traits, tile, MARK_X, spot->combinations[MARK_X], 0);
    exchange(patterns, traits, tile, MARK_O, spot->combinations[MARK_O], 0);

    // `empty` has a bit for each empty neighbour in line; each pass takes the lowest and clears it.
#pragma GCC unroll 4
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        for (unsigned empty = shapes_empty_neighbours(spot->around[direction]); empty;
             empty &= empty - 1) {
            int neighbour = __builtin_ctz(empty);
            Tile near = tile + patterns->offsets[direction][neighbour];
            change->tiles[changed] = (int16_t)near;
            change->spots[changed++] = patterns->spots[near];
            // Seen from there, the new mark lies as far the other way.
            reshape(patterns, traits, near, direction,
                    patterns->spots[near].around[direction] |
                        shapes_mark_bit(mover, NEIGHBOURS - 1 - neighbour));
        }
    change->count = changed;
    patterns->totals.traits[MARK_X] = traits[MARK_X];
    patterns->totals.traits[MARK_O] = traits[MARK_O];
}

void patterns_undo(Patterns *patterns, Tile tile) {
    marks_lift(&patterns->marks, tile);
    const Change *change = &patterns->changes[patterns->marks.count];
    patterns->totals = change->totals;
    for (int i = 0, count = change->count; i < count; i++)
        patterns->spots[change->tiles[i]] = change->spots[i];
}

int patterns_guess(const Patterns *patterns) {
    const Traits *traits = patterns->totals.traits;
    Mark mover = marks_turn(&patterns->marks);
    return network_guess(&patterns->tables.weights.network, &traits[mover],
                         &traits[mark_other(mover)]);
}

int patterns_list(const Patterns *patterns, Mark player, unsigned forces, int16_t *tiles) {
    const uint64_t *words = patterns->forcing[patterns->marks.count][player];
    int count = 0;
    for (int word = 0; word < TILE_WORDS; word++)
        for (uint64_t bits = words[word]; bits; bits &= bits - 1) {
            Tile tile = word * 64 + __builtin_ctzll(bits);
            tiles[count] = (int16_t)tile;
            count += (forces & FORCE_BIT(patterns_force(patterns, player, tile))) != 0;
        }
    return count;
}
