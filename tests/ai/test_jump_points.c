#include "ai/astar.h"
#include "ai/jump_points.h"
#include "ai/regions.h"
#include "ai/terrain.h"

enum { SIDE = 40 };

static void check_query(Search *search, const Grid *grid, const JumpTable *table,
                        const Tile *regions, PathQuery query) {
    bool reachable = astar_search(search, grid, query) == SEARCH_FOUND;
    Cost best = search_cost(search, query.goal);
    assert_int_equal(regions_connect(regions, query.start, query.goal), reachable);

    SearchResult result;
    jump_points_begin(search, grid, table, query);
    do
        result = jump_points_resume(search, grid, table, 7);
    while (result == SEARCH_STOPPED);
    assert_int_equal(result == SEARCH_FOUND, reachable);
    assert_int_equal(search_cost(search, query.goal), best);
    if (!reachable)
        return;
    Tile route[SIDE * SIDE];
    int count = search_route(search, query.goal, route, COUNT_OF(route));
    assert_int_equal(route[0], query.start);
    assert_int_equal(route[count - 1], query.goal);
    assert_int_equal(walk_route(grid, route, count, EIGHT_WAYS), best);
}

TEST(jumps_landmarks_and_regions_agree_with_astar) {
    Random random = random_seeded(5, 0);
    for (int trial = 0; trial < 800; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){SIDE, SIDE}, 1, &arena);
        Search *search = search_new(grid.size, &arena);
        Tile regions[SIDE * SIDE];
        regions_label(&grid, regions);
        JumpTable table;
        jump_table_init(&table, grid.size, &arena);
        while (!jump_table_build(&table, &grid, 3))
            continue;
        const Bearings *bearings =
            landmarks_survey(&grid, random_below(&random, size_area(grid.size)), &arena);
        for (int round = 0; round < 20; round++) {
            PathQuery query = {random_open_tile(&random, &grid), 0, EIGHT_WAYS, 1};
            query.goal = random_below(&random, size_area(grid.size));
            check_query(search, &grid, &table, regions, query);
            query.bearings = bearings;
            check_query(search, &grid, &table, regions, query);
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_landmarks_and_regions_agree_with_astar)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
