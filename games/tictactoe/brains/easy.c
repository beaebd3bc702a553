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

int easy_rank(const Analysis *analysis, Move move) {
    Value value = analysis->values[move];
    if (value_has_winner(value))
        return value.score > 0 ? EASY_WINS : EASY_LOSES;
    return touches_a_mark(&analysis->question.marks, move) ? EASY_TOUCHES : EASY_APART;
}

Move easy_pick(const Analysis *analysis) {
    Choices shuffled = analysis->moves;
    int ranks[MOST_TILES];
    for (int i = 0; i < shuffled.count; i++)
        ranks[shuffled.moves[i]] = easy_rank(analysis, shuffled.moves[i]);
    choices_sort(&shuffled, ranks, 1);
    return shuffled.moves[0];
}
