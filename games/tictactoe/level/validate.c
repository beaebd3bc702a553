#include "tictactoe/level/validate.h"

#include "tictactoe/level/format.h"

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
    if (level_number(level, SETTING_GOAL) == GOAL_DRAW && level_number(level, SETTING_WITHIN))
        problems_warn(problems, level->values[SETTING_GOAL].place,
                      "`goal draw` does nothing here: with `within`, a full board is a loss");
    check_unfinished(level, &marks, problems);
}
