#include <string.h>

#include "ai/follower.h"
#include "ai/terrain.h"

static Roads roads_on(const Grid *grid, Arena *arena) {
    return (Roads){grid, 0, search_new(grid->size, arena),
                   ARENA_ARRAY(arena, Tile, size_area(grid->size))};
}

// Aims before every step, as an agent would. COST_UNREACHED if there is no way.
static Cost walk(Follower *follower, const Roads *roads, Tile at, Tile goal) {
    Size size = roads->grid->size;
    Cost cost = 0;
    while (follower_aim(follower, roads, at, goal) && at != goal) {
        Tile step[] = {at, tile_of(size, follower_next(follower, size))};
        cost += walk_route(roads->grid, step, 2, EIGHT_WAYS);
        follower_advance(follower, size);
        at = step[1];
    }
    return at == goal ? cost : COST_UNREACHED;
}

TEST(one_search_takes_a_walker_by_a_cheapest_way) {
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){16, 12}, round % 2 ? 4 : 1, &arena);
        Roads roads = roads_on(&grid, &arena);
        Tile start = random_open_tile(&random, &grid), goal = random_open_tile(&random, &grid);
        Follower follower = {0};
        assert_true(walk(&follower, &roads, start, goal) ==
                    plain_costs(&grid, start, EIGHT_WAYS, &arena)[goal]);
        assert_int_equal(follower.searches, 1);
        arena_free(&arena);
    }
}

TEST(it_searches_again_only_for_a_new_goal_a_new_map_or_a_lost_route) {
    Arena arena = {0};
    Grid grid;
    grid_init(&grid, (Size){10, 5}, &arena);
    memset(grid.weight, GRID_FLOOR, 50);
    grid_refresh(&grid);
    Roads roads = roads_on(&grid, &arena);
    Follower follower = {0};
    const struct {
        Tile at, goal;
        int32_t version, searches;
    } aims[] = {{0, 9, 0, 1}, {0, 9, 0, 1}, {1, 9, 0, 1}, {0, 9, 0, 1},
                {0, 8, 0, 2}, {0, 8, 1, 3}, {30, 8, 1, 4}};
    for (int index = 0; index < COUNT_OF(aims); index++) {
        roads.version = aims[index].version;
        assert_true(follower_aim(&follower, &roads, aims[index].at, aims[index].goal));
        assert_int_equal(follower.searches, aims[index].searches);
        assert_int_equal(follower.corner_count, 2);
    }
    arena_free(&arena);
}

TEST(a_route_with_more_corners_than_it_can_keep_still_arrives) {
    Arena arena = {0};
    Grid grid;
    grid_init(&grid, (Size){80, 61}, &arena);
    for (Tile tile = 0; tile < size_area(grid.size); tile++) {
        Point at = point_of(grid.size, tile);
        grid.weight[tile] = at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? 79 : 0);
    }
    grid_refresh(&grid);
    Roads roads = roads_on(&grid, &arena);
    Follower follower = {0};
    assert_int_equal(walk(&follower, &roads, 0, size_area(grid.size) - 1),
                     (31 * 79 + 60) * COST_STRAIGHT);
    assert_in_range(follower.searches, 2, 4);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_search_takes_a_walker_by_a_cheapest_way),
        cmocka_unit_test(it_searches_again_only_for_a_new_goal_a_new_map_or_a_lost_route),
        cmocka_unit_test(a_route_with_more_corners_than_it_can_keep_still_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
