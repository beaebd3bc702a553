// The flood of bits against two plain breadth-first searches, and chambers against brute force.
#include "ai/chambers.h"
#include "ai/reach.h"
#include "ai/territory.h"
#include "support/harness.h"

typedef struct {
    Arena arena;
    Grid grid;
    TileSet open; // without the starts
    Tile starts[2];
} Floor;

static void scatter(Floor *floor, Size size, int wall_percent, Random *random) {
    *floor = (Floor){0};
    int area = size_area(size);
    grid_init(&floor->grid, size, &floor->arena);
    floor->starts[0] = random_below(random, area);
    floor->starts[1] = (floor->starts[0] + random_between(random, 1, area - 1)) % area;
    for (Tile tile = 0; tile < area; tile++) {
        bool is_start = tile == floor->starts[0] || tile == floor->starts[1];
        bool is_open = !is_start && !random_percent(random, wall_percent);
        floor->grid.weight[tile] = is_open || is_start ? GRID_FLOOR : GRID_BLOCKED;
        if (is_open)
            tile_set_add(&floor->open, tile);
    }
    grid_refresh(&floor->grid);
}

static bool is_open(const void *context, Point at) {
    const Floor *floor = context;
    return tile_set_has(&floor->open, tile_of(floor->grid.size, at));
}

static int steps_or_never(const Bfs *bfs, Tile tile) {
    return bfs_steps(bfs, tile) == BFS_UNREACHED ? INT32_MAX : bfs_steps(bfs, tile);
}

static int open_neighbours(const Floor *floor, Tile tile) {
    int count = 0;
    for (Directions ways = grid_moves(&floor->grid, tile, FOUR_WAYS); ways;)
        count += tile_set_has(&floor->open, tile + floor->grid.offset[directions_take(&ways)]);
    return count;
}

static void check_territory(Floor *floor) {
    static Territory territory;
    Size size = floor->grid.size;
    territory_init(&territory, size);
    territory_begin(&territory, &floor->open, floor->starts[0], floor->starts[1]);
    while (territory_spread(&territory)) {
    }
    Bfs from[2];
    for (int player = 0; player < 2; player++) {
        bfs_init(&from[player], size_area(size), &floor->arena);
        bfs_begin(&from[player]);
        bfs_add_source(&from[player], floor->starts[player]);
        reach_through(&from[player], &(Passage){size, is_open, floor});
    }
    bool can_meet = false;
    TileSet set = {0};
    for (int player = 0; player < 2; player++) {
        int count = territory_owned(&territory, player, &set), links = 0;
        for (Tile tile = 0; tile < size_area(size); tile++) {
            int own = steps_or_never(&from[player], tile),
                other = steps_or_never(&from[1 - player], tile);
            bool is_owned = own > 0 && own < other;
            assert_int_equal(tile_set_has(&set, tile), is_owned);
            count -= is_owned;
            links += is_owned ? open_neighbours(floor, tile) : 0;
            can_meet |= own < INT32_MAX && other < INT32_MAX;
        }
        assert_int_equal(count, 0);
        assert_int_equal(territory_links(&territory, &set, &floor->open), links);
    }
    assert_int_equal(territory_frontier(&territory, &set), can_meet);
}

TEST(a_tile_belongs_to_whoever_is_fewer_steps_from_it) {
    Random random = random_seeded(1, 0);
    for (int round = 0; round < 200; round++) {
        Floor floor;
        Size size = {2 + round % 62, random_between(&random, 2, round % 10 ? 9 : 63)};
        scatter(&floor, size, round % 50, &random);
        check_territory(&floor);
        arena_free(&floor.arena);
    }
}

static int longest_walk(Floor *floor, Tile from) {
    int longest = 0;
    for (Directions ways = grid_moves(&floor->grid, from, FOUR_WAYS); ways;) {
        Tile to = from + floor->grid.offset[directions_take(&ways)];
        if (!tile_set_has(&floor->open, to))
            continue;
        tile_set_remove(&floor->open, to);
        longest = max_int(longest, 1 + longest_walk(floor, to));
        tile_set_add(&floor->open, to);
    }
    return longest;
}

// Nothing leads out of a chamber but its door.
static void check_chamber(void *watcher, Chamber chamber) {
    const Floor *floor = watcher;
    TileList inside = {(Tile *)chamber.tiles, chamber.count};
    for (int index = 0; index < chamber.count; index++)
        for (Directions ways = grid_moves(&floor->grid, chamber.tiles[index], FOUR_WAYS); ways;) {
            Tile beside = chamber.tiles[index] + floor->grid.offset[directions_take(&ways)];
            assert_true(beside == chamber.door || tile_list_has(inside, beside) ||
                        beside == floor->starts[1]);
        }
}

TEST(the_bound_on_a_walk_is_never_too_low_and_nearly_always_right) {
    enum { ROUNDS = 400 };
    Random random = random_seeded(2, 0);
    int exact = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Floor floor;
        Chambers chambers;
        scatter(&floor, (Size){6, 5}, 25, &random);
        chambers_init(&chambers, &floor.grid, &floor.arena);
        chambers.watch = check_chamber;
        chambers.watcher = &floor;
        int bound = chambers_longest_walk(&chambers, &floor.open, floor.starts[0]);
        int truth = longest_walk(&floor, floor.starts[0]);
        assert_true(bound >= truth);
        exact += bound == truth;
        arena_free(&floor.arena);
    }
    assert_in_range(exact, ROUNDS * 4 / 5, ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_belongs_to_whoever_is_fewer_steps_from_it),
        cmocka_unit_test(the_bound_on_a_walk_is_never_too_low_and_nearly_always_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
