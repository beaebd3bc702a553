#include "tictactoe/level/format.h"

#include "engine/level/level_reader.h"

const char *const tictactoe_side_names[] = {"x", "o", NULL};
const char *const tictactoe_player_names[] = {"random", "learner", "easy",    "medium",
                                              "hard",   "expert",  "minimax", "alphabeta",
                                              "master", "human",   NULL};
const char *const tictactoe_goal_names[] = {"win", "draw", NULL};

int tictactoe_k(const Level *level) {
    int side = min_int(level->size.width, level->size.height);
    if (level->values[SETTING_K].given)
        return level_number(level, SETTING_K);
    return side <= 3 ? 3 : side <= 6 ? 4 : 5;
}

void tictactoe_spell_out(Level *level) {
    level->values[SETTING_K].number = tictactoe_k(level);
    level->values[SETTING_K].given = true;
    Marks marks;
    tictactoe_read_marks(level, &marks);
    if (!level->values[SETTING_SIDE].given)
        level_set(level, "side %s", tictactoe_side_names[marks_turn(&marks)]);
}

void tictactoe_read_marks(const Level *level, Marks *marks) {
    marks_clear(marks, level->size, tictactoe_k(level));
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (level->tiles[tile] != '.') {
            marks->tiles[tile] = level->tiles[tile] == 'X' ? MARK_X : MARK_O;
            marks->count++;
        }
}

bool tictactoe_is_puzzle(const Level *level) {
    return level_number(level, SETTING_WITHIN) > 0 || level_find(level, 'X', 0) != NO_TILE;
}
