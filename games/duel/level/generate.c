#include "duel/level/generate.h"

#include "duel/level/format.h"

enum { TILES_PER_ATTEMPT = 30, LONGEST_WALL = 6, CLEAR_ROUND_START = 2 };

static const Size usual_size = {25, 17};

static Rect twin_of(const Level *level, Rect area) {
    return (Rect){level->size.width - area.x - area.width,
                  level->size.height - area.y - area.height, area.width, area.height};
}

static Rect grown(Rect area, int margin) {
    return (Rect){area.x - margin, area.y - margin, area.width + 2 * margin,
                  area.height + 2 * margin};
}

static bool is_floor(const Level *level, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (level_tile(level, (Point){x, y}) != '.')
                return false;
    return true;
}

static Rect draw_wall(Size size, Random *random) {
    Rect wall = {.width = 1, .height = 1};
    wall.x = random_below(random, size.width);
    wall.y = random_below(random, size.height);
    if (random_percent(random, 25))
        wall.width = wall.height = 2;
    else
        *(random_percent(random, 50) ? &wall.width : &wall.height) =
            random_between(random, 2, LONGEST_WALL);
    return wall;
}

// A wall touches nothing but its own twin, and two rectangles cannot close off any floor.
static void scatter_walls(Level *level, Point start, Random *random) {
    for (int attempt = 0; attempt < size_area(level->size) / TILES_PER_ATTEMPT; attempt++) {
        Rect wall = draw_wall(level->size, random), twin = twin_of(level, wall);
        if (!is_floor(level, grown(wall, 1)) ||
            rect_contains(grown(wall, CLEAR_ROUND_START), start) ||
            rect_contains(grown(twin, CLEAR_ROUND_START), start))
            continue;
        level_fill(level, wall, DUEL_WALL);
        level_fill(level, twin, DUEL_WALL);
    }
}

void duel_generate(Level *level, Random *random) {
    Size size = level->size.width ? level->size : usual_size;
    int border = min_int(size.width, size.height) >= 8;
    level_blank(level, size, DUEL_WALL);
    level_fill(level, grown((Rect){0, 0, size.width, size.height}, -border), '.');
    Point start;
    start.x = random_between(random, size.width / 8, size.width / 4);
    start.y = random_between(random, size.height / 4, size.height - 1 - size.height / 4);
    level_put(level, start, duel_digit(1));
    level_fill(level, twin_of(level, (Rect){start.x, start.y, 1, 1}), duel_digit(0));
    scatter_walls(level, start, random);
}
