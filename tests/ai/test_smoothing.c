#include "ai/greedy.h"
#include "ai/smoothing.h"
#include "ai/terrain.h"

enum { SIDE = 40 };

static Cost follow(const Grid *grid, const Tile *corners, int count) {
    Cost cost = 0;
    for (int index = 1; index < count; index++) {
        Point from = point_of(grid->size, corners[index - 1]),
              to = point_of(grid->size, corners[index]);
        Tile line[SIDE];
        int steps = point_chebyshev(from, to);
        for (int step = 0; step <= steps; step++)
            line[step] = tile_of(grid->size, smoothing_follow(from, to, step));
        assert_int_equal(line[steps], corners[index]);
        cost += walk_route(grid, line, steps + 1, EIGHT_WAYS);
    }
    return cost;
}

// Greedy search supplies the crooked routes.
TEST(a_smoothed_route_is_legal_and_no_dearer) {
    Random random = random_seeded(7, 0);
    for (int trial = 0; trial < 1000; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){SIDE, SIDE}, 1 + trial % 3, &arena);
        Search *search = search_new(grid.size, &arena);
        PathQuery query = {random_open_tile(&random, &grid), 0, trial % 2 ? FOUR_WAYS : EIGHT_WAYS};
        query.goal = random_open_tile(&random, &grid);
        search_begin(search, query);
        Tile route[SIDE * SIDE];
        bool found = greedy_resume(search, &grid, SEARCH_TO_THE_END) == SEARCH_FOUND;
        int count = search_route(search, query.goal, route, COUNT_OF(route));
        assert_int_equal(count > 0, found);
        Cost crooked = walk_route(&grid, route, count, query.ways);
        assert_int_equal(crooked, found ? search_cost(search, query.goal) : 0);
        int kept = smoothing_keep_corners(&grid, route, count);
        assert_true(found ? route[0] == query.start && route[kept - 1] == query.goal : kept == 0);
        assert_in_range(follow(&grid, route, kept), 0, crooked);
        arena_free(&arena);
    }
}

TEST(open_floor_needs_no_corners) {
    Arena arena = {0};
    Grid grid;
    Tile route[2 * SIDE - 1];
    grid_init(&grid, (Size){SIDE, SIDE}, &arena);
    for (Tile tile = 0; tile < SIDE * SIDE; tile++)
        grid_set(&grid, tile, GRID_FLOOR);
    for (int index = 0; index < COUNT_OF(route); index++)
        route[index] = index < SIDE ? index : (index - SIDE + 2) * SIDE - 1;
    assert_int_equal(smoothing_keep_corners(&grid, route, COUNT_OF(route)), 2);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smoothed_route_is_legal_and_no_dearer),
        cmocka_unit_test(open_floor_needs_no_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
