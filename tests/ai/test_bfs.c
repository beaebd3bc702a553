#include "ai/bfs.h"
#include "ai/terrain.h"

TEST(a_flood_counts_the_fewest_steps) {
    Random random = random_seeded(6, 0);
    for (int trial = 0; trial < 200; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){16, 16}, 1, &arena);
        Tile start = random_open_tile(&random, &grid), route[16 * 16];
        const Cost *costs = plain_costs(&grid, start, FOUR_WAYS, &arena);
        Bfs bfs;
        bfs_init(&bfs, size_area(grid.size), &arena);
        bfs.generation = UINT32_MAX - 2; // so that the stamps wrap round
        for (int round = 0; round < 5; round++) {
            Tile goal = random_below(&random, size_area(grid.size));
            bfs_begin(&bfs);
            bfs_add_source(&bfs, start);
            bfs_resume_grid(&bfs, &grid, FOUR_WAYS, goal, round);
            assert_true(bfs.expanded <= round);
            bool found = bfs_flood_grid(&bfs, &grid, FOUR_WAYS, goal);
            int count = bfs_route(&bfs, goal, route);
            assert_int_equal(count > 0, found);
            assert_int_equal(found ? walk_route(&grid, route, count, FOUR_WAYS) : COST_UNREACHED,
                             costs[goal]);
        }
        arena_free(&arena);
    }
}

static int add_one_or_double(const void *context, int32_t node, int steps, int32_t *found) {
    (void)context;
    (void)steps;
    found[0] = min_int(node + 1, 100);
    found[1] = min_int(2 * node, 100);
    return 2;
}

static bool is_goal(const void *context, int32_t node) {
    (void)context;
    return node == 31 || node == 64;
}

TEST(a_graph_gives_its_goals_nearest_first) {
    Arena arena = {0};
    Bfs bfs;
    bfs_init(&bfs, 101, &arena);
    bfs_begin(&bfs);
    bfs_add_source(&bfs, 1);
    Graph graph = {add_one_or_double, is_goal};
    assert_int_equal(bfs_flood_graph(&bfs, &graph), 64);
    assert_int_equal(bfs_flood_graph(&bfs, &graph), 31);
    assert_int_equal(bfs_flood_graph(&bfs, &graph), -1);
    assert_int_equal(bfs_steps(&bfs, 64), 6);
    assert_int_equal(bfs_steps(&bfs, 31), 8);
    assert_int_equal(bfs_steps(&bfs, 0), BFS_UNREACHED);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_counts_the_fewest_steps),
        cmocka_unit_test(a_graph_gives_its_goals_nearest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
