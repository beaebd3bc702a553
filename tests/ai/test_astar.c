#include "ai/astar.h"
#include "ai/flow_field.h"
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

// One corridor winds over the whole board.
TEST(costs_beyond_32_bits_are_exact) {
    enum { SIDE = 511, STEPS = (SIDE + 1) / 2 * (SIDE + 1) - 2 };
    Arena arena = {0};
    Grid grid;
    grid_init(&grid, (Size){SIDE, SIDE}, &arena);
    for (Tile tile = 0; tile < SIDE * SIDE; tile++) {
        Point at = point_of(grid.size, tile);
        bool is_open = at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? SIDE - 1 : 0);
        grid.weight[tile] = is_open ? GRID_MAX_WEIGHT : GRID_BLOCKED;
    }
    grid_refresh(&grid);
    Cost expected = (Cost)STEPS * GRID_MAX_WEIGHT * COST_STRAIGHT;
    Search *search = search_new(grid.size, &arena);
    PathQuery query = {0, (SIDE - 1) * SIDE, EIGHT_WAYS};
    for (query.weight = 1; query.weight <= 2; query.weight++) {
        assert_int_equal(astar_search(search, &grid, query), SEARCH_FOUND);
        assert_int_equal(search_cost(search, query.goal), expected);
    }
    FlowField *field = flow_field_new(grid.size, &arena);
    flow_field_build(field, &grid, EIGHT_WAYS, &query.goal, 1);
    assert_int_equal(flow_field_cost(field, 0), expected);

    Tile beginning[3];
    assert_int_equal(search_route(search, query.goal, beginning, 3), STEPS + 1);
    assert_memory_equal(beginning, ((Tile[]){0, 1, 2}), sizeof beginning);
    query.max_expansions = 10;
    search->costs.base = INT64_MIN / 2; // as after very many searches
    assert_int_equal(astar_search(search, &grid, query), SEARCH_STOPPED);
    assert_int_equal(search_expanded_count(search), 10);
    assert_int_equal(search_cost(search, query.goal), COST_UNREACHED);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_within_their_weight_of_the_best),
        cmocka_unit_test(costs_beyond_32_bits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
