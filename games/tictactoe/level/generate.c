#include "tictactoe/level/generate.h"

#include "tictactoe/level/format.h"

void tictactoe_generate(Level *level, Random *random) {
    Size size = level->size;
    if (size_area(size) == 0) {
        size.height = max_int(random_between(random, 4, 6), level_number(level, SETTING_K));
        size.width = min_int(size.height + random_below(random, 2), MOST_SIDE);
    }
    level_blank(level, size, '.');
    Size middle = {min_int(size.width, 5), min_int(size.height, 5)};
    Point corner = {(size.width - middle.width) / 2, (size.height - middle.height) / 2};
    for (const char *mark = tictactoe_k(level) > 1 ? "XO" : ""; *mark;) {
        Point at = point_add(corner, point_of(middle, random_below(random, size_area(middle))));
        if (level_tile(level, at) == '.')
            level_put(level, at, *mark++);
    }
}
