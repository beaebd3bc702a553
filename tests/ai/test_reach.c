#include "ai/cost_map.h"
#include "ai/reach.h"
#include "core/rect.h"
#include "support/harness.h"

static const Size size = {13, 9};

static Grid scattered_walls(Random *random, Arena *arena) {
    Grid grid;
    grid_init(&grid, size, arena);
    for (Tile tile = 0; tile < size_area(size); tile++)
        grid.weight[tile] = tile == 0 || random_percent(random, 75);
    grid_refresh(&grid);
    return grid;
}

static bool is_open(const void *grid, Point at) {
    assert_true(size_contains(size, at));
    return grid_is_open(grid, at);
}

TEST(the_three_floods_agree) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Arena arena = {0};
        Random random = random_seeded(seed, 0);
        Grid grid = scattered_walls(&random, &arena);
        Bfs whole, near, through;
        bfs_init(&whole, size_area(size), &arena);
        bfs_init(&near, size_area(size), &arena);
        bfs_init(&through, size_area(size), &arena);
        int most = random_below(&random, 12);
        reach_from(&whole, &grid, (TileList){(Tile[]){0}, 1});
        reach_within(&near, &grid, 0, most);
        bfs_add_source(&through, 0);
        reach_through(&through, &(Passage){size, is_open, &grid});
        for (Tile tile = 0; tile < size_area(size); tile++) {
            int steps = bfs_steps(&whole, tile);
            assert_int_equal(bfs_steps(&through, tile), steps);
            assert_int_equal(bfs_steps(&near, tile), steps <= most ? steps : BFS_UNREACHED);
        }
        arena_free(&arena);
    }
}

TEST(costs_round_to_the_nearest) {
    assert_int_equal(cost_in_tenths(COST_DIAGONAL), 14);
    assert_int_equal(cost_in_tenths(4 * COST_DIAGONAL), 57);
    assert_int_equal(cost_in_whole_steps(2 * COST_DIAGONAL), 3);
}

TEST(random_points_fill_their_square_and_never_leave_it) {
    Random random = random_seeded(1, 0);
    unsigned seen = 0;
    for (int draw = 0; draw < 200; draw++) {
        Point at = rect_random_point(rect_around((Point){1, 1}, 1), &random);
        assert_true(size_contains((Size){3, 3}, at));
        seen |= 1U << tile_of((Size){3, 3}, at);
    }
    assert_int_equal(seen, 0x1FF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_floods_agree),
        cmocka_unit_test(costs_round_to_the_nearest),
        cmocka_unit_test(random_points_fill_their_square_and_never_leave_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
