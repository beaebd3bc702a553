#include "tictactoe/brains/easy.h"

enum { ALERT_PERCENT = 50 }; // how often it looks at the reply

int easy_depth(Random *dice) {
    return random_percent(dice, ALERT_PERCENT) ? 2 : 1;
}

static bool touches_a_mark(const Marks *marks, Tile tile) {
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        Point at = point_step(point_of(marks->size, tile), direction);
        if (size_contains(marks->size, at) && marks->tiles[tile_of(marks->size, at)] != MARK_NONE)
            return true;
    }
    return false;
}

Move easy_pick(const Analysis *analysis) {
    Choices shuffled = analysis->moves;
    int ranks[MOST_TILES];
    for (int i = 0; i < shuffled.count; i++) {
        Move move = shuffled.moves[i];
        Value value = analysis->values[move];
        ranks[move] = value_has_winner(value) ? 2 * sign_int(value.score)
                                              : touches_a_mark(&analysis->question.marks, move);
    }
    choices_sort(&shuffled, ranks, 1);
    return shuffled.moves[0];
}
