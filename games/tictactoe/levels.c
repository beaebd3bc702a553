#include "tictactoe/levels.h"

// Unless the level says, the length that makes a game of a board this size.
static int k_of(const Level *level) {
    int side = min_int(level->size.width, level->size.height);
    if (level->values[SETTING_K].given)
        return level_number(level, SETTING_K);
    return side <= 3 ? 3 : side <= 6 ? 4 : 5;
}

void tictactoe_read_marks(const Level *level, Marks *marks) {
    marks_clear(marks, level->size, k_of(level));
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (level->tiles[tile] != '.') {
            marks->tiles[tile] = level->tiles[tile] == 'X' ? MARK_X : MARK_O;
            marks->count++;
        }
}

static void check_unfinished(const Level *level, const Marks *marks, Problems *problems) {
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (marks_wins_at(marks, tile)) {
            problems_error(problems, level_place(level, tile),
                           "%c already has %d in a row; a level starts before the game is won",
                           level->tiles[tile], marks->k);
            return;
        }
    if (marks_empty_count(marks) == 0)
        problems_error(problems, level->map_place, "the board is full; leave a tile empty");
}

void tictactoe_validate(const Level *level, Problems *problems) {
    Marks marks;
    tictactoe_read_marks(level, &marks);
    int longest = max_int(level->size.width, level->size.height);
    if (marks.k > longest)
        problems_error(problems, level->values[SETTING_K].place,
                       "%d in a row do not fit on %dx%d; k can be at most %d", marks.k,
                       level->size.width, level->size.height, longest);
    int crosses = level_count(level, 'X'), noughts = level_count(level, 'O');
    if (crosses != noughts && crosses != noughts + 1)
        problems_error(problems, level->map_place,
                       "the map has %d X and %d O; X moves first, so it needs as many X as O, or "
                       "one more",
                       crosses, noughts);
    check_unfinished(level, &marks, problems);
}

// An opening of one mark each, near the middle.
void tictactoe_generate(Level *level, Random *random) {
    Size size = level->size;
    if (size_area(size) == 0) {
        size.height = max_int(random_between(random, 4, 6), level_number(level, SETTING_K));
        size.width = min_int(size.height + random_below(random, 2), MOST_SIDE);
    }
    level_blank(level, size, '.');
    Size middle = {min_int(size.width, 5), min_int(size.height, 5)};
    Point corner = {(size.width - middle.width) / 2, (size.height - middle.height) / 2};
    for (const char *mark = k_of(level) > 1 ? "XO" : ""; *mark;) {
        Point at = point_add(corner, point_of(middle, random_below(random, size_area(middle))));
        if (level_tile(level, at) == '.')
            level_put(level, at, *mark++);
    }
}
