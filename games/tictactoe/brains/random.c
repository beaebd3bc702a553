#include "tictactoe/brains/random.h"

Tile random_empty_tile(const Marks *marks, int roll) {
    Tile tile = 0;
    while (marks->tiles[tile] != MARK_NONE || roll-- > 0)
        tile++;
    return tile;
}
