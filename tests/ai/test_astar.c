#include "ai/astar.h"
#include "ai/terrain.h"

static void check_query(Search *search, const Grid *grid, PathQuery query, Cost best) {
    Tile route[20 * 20];
    SearchResult result = astar_search(search, grid, query);
    int count = search_route(search, query.goal, route, COUNT_OF(route));
    assert_int_equal(result, best == COST_UNREACHED ? SEARCH_NO_PATH : SEARCH_FOUND);
    if (result == SEARCH_NO_PATH) {
        assert_int_equal(count, 0);
        return;
    }
    Cost cost = walk_route(grid, route, count, query.ways);
    assert_int_equal(route[0], query.start);
    assert_int_equal(route[count - 1], query.goal);
    assert_int_equal(search_cost(search, query.goal), cost);
    assert_in_range(cost, best, best * max_int(1, query.weight));
}

TEST(routes_are_within_their_weight_of_the_best) {
    static const int weights[] = {0, 1, 1, 2, 5}, heaviest[] = {1, 3, GRID_MAX_WEIGHT};
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 600; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){20, 20}, heaviest[trial % 3], &arena);
        Search *search = search_new(grid.size, &arena);
        PathQuery query = {random_open_tile(&random, &grid), 0, trial % 2 ? FOUR_WAYS : EIGHT_WAYS};
        const Cost *best = plain_costs(&grid, query.start, query.ways, &arena);
        for (int round = 0; round < 10; round++) {
            query.goal = random_below(&random, size_area(grid.size));
            query.weight = weights[round % COUNT_OF(weights)];
            check_query(search, &grid, query, best[query.goal]);
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_within_their_weight_of_the_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
