#include "ai/flow_field.h"
#include "ai/terrain.h"

enum { GOALS = 3 };

static void check_tile(const FlowField *field, const Grid *grid, Ways ways, const Tile *goals,
                       Tile tile, Arena *arena) {
    const Cost *costs = plain_costs(grid, tile, ways, arena);
    Cost best = COST_UNREACHED;
    for (int index = 0; index < GOALS; index++)
        best = costs[goals[index]] < best ? costs[goals[index]] : best;
    assert_int_equal(flow_field_cost(field, tile), best);

    Tile route[16 * 16] = {tile};
    int count = 1;
    for (Direction way; (way = flow_field_direction(field, tile)) != NO_DIRECTION;)
        route[count++] = tile += grid->offset[way];
    assert_int_equal(walk_route(grid, route, count, ways), best == COST_UNREACHED ? 0 : best);
}

static void check_settled(const FlowField *field, const Grid *grid) {
    int reached = 0;
    bool listed[16 * 16] = {0};
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        reached += flow_field_cost(field, tile) != COST_UNREACHED;
    assert_int_equal(flow_field_settled_count(field), reached);
    for (int index = 0; index < reached; index++) {
        Tile tile = flow_field_settled(field, index);
        Direction way = flow_field_direction(field, tile);
        assert_false(listed[tile]);
        assert_true(way == NO_DIRECTION || listed[tile + grid->offset[way]]);
        listed[tile] = true;
    }
}

TEST(arrows_lead_to_the_nearest_goal) {
    static const int heaviest[] = {1, 3, GRID_MAX_WEIGHT};
    Random random = random_seeded(2, 0);
    for (int trial = 0; trial < 300; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){16, 16}, heaviest[trial % 3], &arena);
        FlowField *field = flow_field_new(grid.size, &arena);
        assert_int_equal(flow_field_cost(field, 0), COST_UNREACHED);
        assert_int_equal(flow_field_direction(field, 0), NO_DIRECTION);
        for (int round = 0; round < 4; round++) {
            Ways ways = round % 2 ? FOUR_WAYS : EIGHT_WAYS;
            Tile goals[GOALS];
            for (int index = 0; index < GOALS; index++)
                goals[index] = random_below(&random, size_area(grid.size));
            flow_field_build(field, &grid, ways, goals, GOALS);
            check_tile(field, &grid, ways, goals, random_open_tile(&random, &grid), &arena);
            check_settled(field, &grid);
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(arrows_lead_to_the_nearest_goal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
