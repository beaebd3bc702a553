#include "tictactoe/brains/random.h"

Tile random_empty_tile(const Marks *marks, Random *dice) {
    Tile tile = 0;
    for (int skip = random_below(dice, marks_empty_count(marks));
         marks->tiles[tile] != MARK_NONE || skip-- > 0;)
        tile++;
    return tile;
}
