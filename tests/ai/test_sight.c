#include "ai/sight.h"
#include "ai/terrain.h"

enum { SIDE = 30, MAX_RADIUS = 45 };

static void check_view(const SightMap *map, Point viewer, int radius) {
    Point seen[SIGHT_CAPACITY(MAX_RADIUS)];
    bool listed[SIDE * SIDE] = {0};
    int count = sight_cast(map, viewer, radius, seen);
    for (int index = 0; index < count; index++) {
        assert_true(size_contains(map->size, seen[index]));
        assert_true(point_distance_squared(viewer, seen[index]) <= radius * radius);
        assert_false(listed[tile_of(map->size, seen[index])]);
        listed[tile_of(map->size, seen[index])] = true;
    }
    for (Tile tile = 0; tile < size_area(map->size); tile++) {
        Point at = point_of(map->size, tile);
        if (point_distance_squared(viewer, at) > radius * radius)
            continue;
        bool reaches = sight_reaches(map, viewer, at);
        assert_int_equal(reaches, sight_reaches(map, at, viewer));
        // A wall shows if any part of it does, so more walls are listed than lines reach.
        assert_true(map->opaque[tile] ? listed[tile] >= reaches : listed[tile] == reaches);
    }
}

TEST(casting_agrees_with_lines_and_lines_are_symmetric) {
    Random random = random_seeded(3, 0);
    for (int trial = 0; trial < 500; trial++) {
        Arena arena = {0};
        Grid grid = random_grid(&random, (Size){SIDE, SIDE}, 1, &arena);
        uint8_t opaque[SIDE * SIDE];
        for (Tile tile = 0; tile < size_area(grid.size); tile++)
            opaque[tile] = grid.weight[tile] ? 0 : (uint8_t)random_between(&random, 1, 255);
        for (int round = 0; round < 4; round++) {
            Point viewer = point_of(grid.size, random_open_tile(&random, &grid));
            check_view(&(SightMap){grid.size, opaque}, viewer, random_below(&random, MAX_RADIUS));
        }
        arena_free(&arena);
    }
}

TEST(a_room_shows_all_its_walls_and_nothing_beyond) {
    Size size = {11, 9};
    Rect walls = {1, 1, 9, 7}, inside = {2, 2, 7, 5};
    uint8_t opaque[11 * 9];
    for (Tile tile = 0; tile < size_area(size); tile++)
        opaque[tile] = rect_contains(walls, point_of(size, tile)) &&
                       !rect_contains(inside, point_of(size, tile));
    Point seen[SIGHT_CAPACITY(12)];
    int count = sight_cast(&(SightMap){size, opaque}, (Point){3, 2}, 12, seen);
    assert_int_equal(count, walls.width * walls.height);
    for (int index = 0; index < count; index++)
        assert_true(rect_contains(walls, seen[index]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casting_agrees_with_lines_and_lines_are_symmetric),
        cmocka_unit_test(a_room_shows_all_its_walls_and_nothing_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
