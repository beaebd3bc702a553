#include <string.h>

#include "ai/belief.h"
#include "ai/terrain.h"

static Grid corridor(Arena *arena) {
    Grid grid;
    grid_init(&grid, (Size){60, 1}, arena);
    memset(grid.weight, GRID_FLOOR, 60);
    grid_refresh(&grid);
    return grid;
}

TEST(it_covers_exactly_where_the_target_could_have_walked) {
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){30, 16}, 1, &arena);
        Tile start = random_open_tile(&random, &grid);
        const Cost *costs = plain_costs(&grid, start, FOUR_WAYS, &arena);
        Belief belief;
        belief_begin(&belief, &grid, point_of(grid.size, start), NO_DIRECTION);
        for (int steps = 0; steps <= BELIEF_RADIUS; steps++) {
            for (Tile tile = 0; tile < size_area(grid.size); tile++)
                assert_int_equal(belief_at(&belief, point_of(grid.size, tile)) > 0,
                                 costs[tile] / COST_STRAIGHT <= steps);
            belief_spread(&belief, &grid);
        }
        arena_free(&arena);
    }
}

TEST(it_leans_towards_the_heading_and_stays_in_its_window) {
    Arena arena = {0};
    Grid grid = corridor(&arena);
    Belief belief;
    belief_begin(&belief, &grid, (Point){30, 0}, EAST);
    for (int step = 0; step < 40; step++)
        belief_spread(&belief, &grid);
    assert_true(belief_at(&belief, (Point){35, 0}) > belief_at(&belief, (Point){25, 0}));
    assert_true(belief_at(&belief, (Point){30 + BELIEF_RADIUS, 0}) > 0);
    assert_int_equal(belief_at(&belief, (Point){31 + BELIEF_RADIUS, 0}), 0);
    arena_free(&arena);
}

TEST(looking_moves_the_peak_and_two_seekers_rule_out_more_than_one) {
    Arena arena = {0};
    Grid grid = corridor(&arena);
    Belief west, east;
    Point peak;
    belief_begin(&west, &grid, (Point){30, 0}, NO_DIRECTION);
    for (int step = 0; step < 6; step++)
        belief_spread(&west, &grid);
    east = west;
    assert_true(belief_peak(&west, NULL, 0, 0, &peak) && peak.x == 30);
    assert_true(belief_peak(&west, &(Point){30, 0}, 1, 2, &peak) && abs(peak.x - 30) == 3);
    for (int x = 0; x <= 30; x++) {
        belief_clear(&west, (Point){x, 0});
        belief_clear(&east, (Point){x + 30, 0});
    }
    assert_true(belief_peak(&west, NULL, 0, 0, &peak) && peak.x == 31);
    belief_merge(&west, &east);
    assert_false(belief_peak(&west, NULL, 0, 0, &peak));
    arena_free(&arena);
}

TEST(rounding_leaves_nine_shades_and_drops_the_faintest) {
    static const int shades[] = {9, 9, 5, 1, 0};
    Belief belief = {{0, 0, BELIEF_SIDE, BELIEF_SIDE}, {900, 800, 499, 19, 18}};
    belief_round(&belief);
    for (int x = 0; x < COUNT_OF(shades); x++)
        assert_int_equal(belief_at(&belief, (Point){x, 0}), shades[x] * BELIEF_SHADE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_leaves_nine_shades_and_drops_the_faintest),
        cmocka_unit_test(it_covers_exactly_where_the_target_could_have_walked),
        cmocka_unit_test(it_leans_towards_the_heading_and_stays_in_its_window),
        cmocka_unit_test(looking_moves_the_peak_and_two_seekers_rule_out_more_than_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
