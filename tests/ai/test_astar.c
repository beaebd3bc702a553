#include "ai/astar.h"
#include "ai/flow_field.h"
#include "ai/terrain.h"

static const Heuristic HEURISTICS[] = {HEURISTIC_TIGHTEST, HEURISTIC_OCTILE, HEURISTIC_MANHATTAN,
                                       HEURISTIC_EUCLIDEAN, HEURISTIC_CHEBYSHEV};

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
    bool exaggerates = query.heuristic == HEURISTIC_MANHATTAN && query.ways == EIGHT_WAYS;
    double stretch = fmax(1, query.weight * (exaggerates ? sqrt(2) + 1e-6 : 1));
    assert_in_range(cost, best, (Cost)((double)best * stretch));
}

TEST(routes_are_within_their_weight_of_the_best) {
    static const double weights[] = {0, 0.5, 1, 1.1, 2, 10};
    static const int heaviest[] = {1, 3, GRID_MAX_WEIGHT};
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 600; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){20, 20}, heaviest[trial % 3], &arena);
        Search *search = search_new(grid.size, &arena);
        PathQuery query = {random_open_tile(&random, &grid), 0, trial % 2 ? FOUR_WAYS : EIGHT_WAYS};
        const Cost *best = plain_costs(&grid, query.start, query.ways, &arena);
        for (int round = 0; round < 30; round++) {
            query.goal = random_below(&random, size_area(grid.size));
            query.weight = weights[round % COUNT_OF(weights)];
            query.heuristic = HEURISTICS[round / COUNT_OF(weights)];
            check_query(search, &grid, query, best[query.goal]);
        }
        arena_free(&arena);
    }
}

TEST(each_heuristic_measures_three_across_and_four_down_its_own_way) {
    static const int tenths[] = {52, 52, 70, 50, 40};
    Arena arena = {0};
    Size size = {5, 5};
    Search *search = search_new(size, &arena);
    for (int index = 0; index < COUNT_OF(HEURISTICS); index++) {
        search_begin(search, (PathQuery){0, tile_of(size, (Point){3, 4}), EIGHT_WAYS, 0.5,
                                         .heuristic = HEURISTICS[index]});
        assert_int_equal(cost_in_tenths(astar_heuristic(search, (Point){0, 0})), tenths[index]);
        assert_int_equal(cost_in_tenths(astar_weighted_estimate(search, (Point){0, 0})),
                         tenths[index] / 2);
    }
    arena_free(&arena);
}

// Returns the tile that heads the list.
static Tile check_open_list(const Search *search) {
    Tile open[10 * 10] = {NO_TILE};
    bool listed[10 * 10] = {0};
    Size size = search->costs.size;
    Cost last = 0;
    for (int index = 0, count = search_list_open(search, open, COUNT_OF(open)); index < count;
         index++) {
        Tile tile = open[index];
        Cost rank =
            search_cost(search, tile) + astar_weighted_estimate(search, point_of(size, tile));
        assert_true(rank >= last && !listed[tile]);
        last = rank;
        listed[tile] = true;
    }
    for (Tile tile = 0; tile < size_area(size); tile++)
        assert_int_equal(listed[tile], search_cost(search, tile) != COST_UNREACHED &&
                                           !search_is_closed(search, tile));
    return open[0];
}

TEST(the_open_list_is_whole_and_in_order_and_its_head_is_expanded_next) {
    Random random = random_seeded(3, 0);
    for (int trial = 0; trial < 60; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){10, 10}, trial % 2 ? 1 : 5, &arena);
        Search *search = search_new(grid.size, &arena);
        PathQuery query = {random_open_tile(&random, &grid), size_area(grid.size) - 1, EIGHT_WAYS,
                           trial % 3 * 0.5 + trial % 4 * 0.5, .heuristic = HEURISTICS[trial % 5]};
        astar_begin(search, query);
        for (SearchResult result = SEARCH_STOPPED; result == SEARCH_STOPPED;) {
            Tile head = check_open_list(search);
            result = astar_resume(search, &grid, 1);
            Tile newest = search_expanded(search, search_expanded_count(search) - 1);
            assert_int_equal(head, result == SEARCH_NO_PATH ? NO_TILE : newest);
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
    for (int weight = 1; weight <= 2; weight++) {
        query.weight = weight;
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
        cmocka_unit_test(each_heuristic_measures_three_across_and_four_down_its_own_way),
        cmocka_unit_test(the_open_list_is_whole_and_in_order_and_its_head_is_expanded_next),
        cmocka_unit_test(costs_beyond_32_bits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
