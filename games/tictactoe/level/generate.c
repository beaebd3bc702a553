#include "tictactoe/level/generate.h"

#include "tictactoe/level/format.h"
#include "tictactoe/level/puzzle.h"

// None has over 64 tiles, so that the master's proofs reach the end of every puzzle.
static const struct {
    Size size;
    int k;
} puzzle_boards[] = {{{5, 5}, 4}, {{6, 5}, 4}, {{6, 6}, 4}, {{7, 7}, 5}, {{8, 7}, 5}, {{8, 8}, 5}};
static const int puzzle_lengths[] = {3, 3, 4, 4, 5};

static bool is_given(const Level *level, int setting) {
    return level->values[setting].given;
}

static void give(Level *level, int setting, int number) {
    level->values[setting].given = true;
    level->values[setting].number = number;
}

static void choose_puzzle(Level *level, Random *random) {
    int board = random_below(random, COUNT_OF(puzzle_boards));
    int length = random_below(random, COUNT_OF(puzzle_lengths));
    level->size = puzzle_boards[board].size;
    give(level, SETTING_K, puzzle_boards[board].k);
    if (!is_given(level, SETTING_WITHIN))
        give(level, SETTING_WITHIN, puzzle_lengths[length]);
}

static Size choose_size(const Level *level, Random *random) {
    int height = max_int(random_between(random, 4, 6), level_number(level, SETTING_K));
    return (Size){min_int(height + random_below(random, 2), MOST_SIDE), height};
}

static bool lay_puzzle(Level *level, Random *random) {
    int moves = level_number(level, SETTING_WITHIN);
    Mark solver = (Mark)(is_given(level, SETTING_SIDE) ? level_number(level, SETTING_SIDE)
                                                       : random_between(random, MARK_X, MARK_O));
    Marks marks;
    tictactoe_read_marks(level, &marks);
    if (moves < PUZZLE_LEAST_MOVES || moves > PUZZLE_MOST_MOVES ||
        !puzzle_compose(&marks, solver, moves, random))
        return false;
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        level->tiles[tile] = mark_letter(marks.tiles[tile]);
    if (!level->name[0])
        text_append(level->name, sizeof level->name, "Win in %d", moves);
    if (!level->hint[0])
        text_append(level->hint, sizeof level->hint,
                    "You are %c. Get %d in a row in %d moves. Only one first move is in time.",
                    mark_letter(solver), marks.k, moves);
    return true;
}

// One mark each, near the middle.
static void lay_opening(Level *level, Random *random) {
    Size size = level->size, middle = {min_int(size.width, 5), min_int(size.height, 5)};
    Point corner = {(size.width - middle.width) / 2, (size.height - middle.height) / 2};
    for (const char *mark = tictactoe_k(level) > 1 ? "XO" : ""; *mark;) {
        Point at = point_add(corner, point_of(middle, random_below(random, size_area(middle))));
        if (level_tile(level, at) == '.')
            level_put(level, at, *mark++);
    }
    if (is_given(level, SETTING_WITHIN) && !level->hint[0])
        text_append(level->hint, sizeof level->hint,
                    "No win in %d could be composed here, so this opening may have none.",
                    level_number(level, SETTING_WITHIN));
}

void tictactoe_generate(Level *level, Random *random) {
    if (size_area(level->size) == 0 && !is_given(level, SETTING_K))
        choose_puzzle(level, random);
    level_blank(level, size_area(level->size) ? level->size : choose_size(level, random), '.');
    if (!is_given(level, SETTING_WITHIN) || !lay_puzzle(level, random))
        lay_opening(level, random);
}
