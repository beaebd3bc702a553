#include "defense/level/generate.h"

#include "core/rect.h"
#include "defense/level/layout.h"

enum { TILES_TO_A_ROCK = 45, TILES_TO_A_MARSH = 110, CLEARING_RADIUS = 1 };

// A short random walk makes a natural blot.
static void scatter(Level *level, Random *random, char symbol, int blots, int most_steps) {
    for (int blot = 0; blot < blots; blot++) {
        Point at = point_of(level->size, random_below(random, size_area(level->size)));
        for (int steps = random_between(random, most_steps / 2, most_steps); steps > 0; steps--) {
            level_put(level, at, symbol);
            at = point_step(at, (Direction)random_below(random, FOUR_WAYS));
        }
    }
}

// The goal is on the right edge. The first spawn is on the left one; others may be on the top and
// bottom edges, in the left third.
static void place_ends(Level *level, Random *random, int spawns) {
    Size size = level->size;
    Point ends[] = {{size.width - 1, 0}, {0, 0}, {0, 0}, {0, size.height - 1}};
    for (int end = 0; end < 2; end++)
        ends[end].y = random_between(random, size.height / 4, size.height * 3 / 4);
    for (int end = 2; end < COUNT_OF(ends); end++)
        ends[end].x = random_between(random, 1, max_int(1, size.width / 3));
    for (int end = 0; end <= spawns; end++)
        level_fill(level, rect_around(ends[end], CLEARING_RADIUS), '.');
    for (int end = spawns; end >= 0; end--)
        level_put(level, ends[end], end == 0 ? 'E' : 'S');
}

static bool is_connected(const Level *level) {
    Arena arena = {0};
    Layout layout;
    Bfs flood;
    defense_read_layout(&layout, level, &arena, NULL);
    bfs_init(&flood, size_area(level->size), &arena);
    bool connected = defense_flood(&flood, &layout, &layout.terrain, ANY_GOAL) == NO_TILE;
    arena_free(&arena);
    return connected;
}

void defense_generate_ground(Level *level, Random *random, Size size, int spawns) {
    int rocks = divide_up(size_area(size), TILES_TO_A_ROCK);
    do {
        level_blank(level, size, '.');
        scatter(level, random, '~', divide_up(size_area(size), TILES_TO_A_MARSH), 14);
        scatter(level, random, '#', rocks, 5);
        place_ends(level, random, spawns);
        rocks = rocks * 3 / 4; // for the next try, so that even a strip of a board ends up passable
    } while (!is_connected(level));
}

void defense_generate(Level *level, Random *random) {
    Size size = level->size;
    if (size_area(size) == 0) {
        size.width = random_between(random, 24, 26);
        size.height = random_between(random, 14, 16);
    }
    defense_generate_ground(level, random, size, random_between(random, 1, 3));
}
