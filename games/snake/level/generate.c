#include "snake/level/generate.h"

#include "snake/level/format.h"

enum {
    BLOCK = 2,
    FLOOR_PER_WALL = 36, // tiles of the board for each attempt to place a wall
    LONGEST_WALL = 4,    // in blocks
};

static const Size usual_size = {26, 18};

// Whether a rectangle and the tiles that touch it are all floor.
static bool stands_clear(const Level *level, Rect wall) {
    for (int y = wall.y - 1; y <= wall.y + wall.height; y++)
        for (int x = wall.x - 1; x <= wall.x + wall.width; x++)
            if (level_tile(level, (Point){x, y}) != '.')
                return false;
    return true;
}

// Walls that touch nothing cannot cut the floor in two.
static void scatter_walls(Level *level, Rect floor, Random *random) {
    for (int attempt = 0; attempt < size_area(level->size) / FLOOR_PER_WALL; attempt++) {
        Rect wall = {.width = BLOCK, .height = BLOCK};
        wall.x = floor.x + BLOCK * random_below(random, floor.width / BLOCK);
        wall.y = floor.y + BLOCK * random_below(random, floor.height / BLOCK);
        int *side = random_percent(random, 50) ? &wall.width : &wall.height;
        *side *= random_between(random, 1, LONGEST_WALL);
        bool leaves_a_block = wall.x + wall.width + BLOCK <= floor.x + floor.width &&
                              wall.y + wall.height + BLOCK <= floor.y + floor.height;
        if (leaves_a_block && stands_clear(level, wall))
            level_fill(level, wall, SNAKE_WALL);
    }
}

void snake_generate(Level *level, Random *random) {
    Size size = level->size.width ? level->size : usual_size;
    int border = min_int(size.width, size.height) >= 8;
    Rect floor = {border, border, size.width - 2 * border, size.height - 2 * border};
    level_blank(level, size, SNAKE_WALL);
    level_fill(level, floor, '.');
    scatter_walls(level, floor, random);
    level_put(level, (Point){floor.x + 1, floor.y + 1}, SNAKE_START);
}
