#include <string.h>

#include "ai/senses.h"
#include "ai/terrain.h"

enum { SIDE = 21 };

typedef struct {
    uint8_t opaque[SIDE * SIDE], light[SIDE * SIDE];
    Scenery scenery;
} Room;

static const Size size = {SIDE, SIDE};

static void open_room(Room *room, bool lit) {
    memset(room->opaque, 0, sizeof room->opaque);
    memset(room->light, lit, sizeof room->light);
    room->scenery = (Scenery){{size, room->opaque}, room->light};
}

TEST(sight_is_limited_by_range_cone_darkness_and_walls) {
    Room room;
    open_room(&room, true);
    Eyes eyes = {{10, 10}, EAST, .range = 9, .dark_range = 3, .spread = 100};
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){16, 10}), SIGHTING_CLEAR);
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){19, 10}), SIGHTING_GLIMPSE);
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){20, 10}), SIGHTING_NONE);
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){13, 13}), SIGHTING_CLEAR);
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){13, 14}), SIGHTING_NONE);
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){9, 10}), SIGHTING_NONE);

    room.light[tile_of(size, (Point){14, 10})] = room.light[tile_of(size, (Point){13, 10})] = 0;
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){14, 10}), SIGHTING_NONE);
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){13, 10}), SIGHTING_GLIMPSE);

    room.opaque[tile_of(size, (Point){12, 10})] = 1;
    assert_int_equal(senses_look(&room.scenery, &eyes, (Point){16, 10}), SIGHTING_NONE);
}

TEST(a_cone_lists_exactly_the_floor_that_a_look_finds) {
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Room room;
        open_room(&room, false);
        for (Tile tile = 0; tile < size_area(size); tile++) {
            room.opaque[tile] = random_percent(&random, 15);
            room.light[tile] = random_percent(&random, 50);
        }
        Eyes eyes = {point_of(size, random_below(&random, SIDE * SIDE)), round % 8, 9, 5, 70};
        Point seen[SIGHT_CAPACITY(10)];
        bool listed[SIDE * SIDE] = {0};
        for (int index = senses_cone(&room.scenery, &eyes, seen); index-- > 0;)
            listed[tile_of(size, seen[index])] = true;
        for (Tile tile = 0; tile < size_area(size); tile++)
            assert_int_equal(listed[tile], senses_look(&room.scenery, &eyes,
                                                       point_of(size, tile)) != SIGHTING_NONE);
    }
}

TEST(nearness_passes_neither_a_wall_nor_a_crack) {
    Room room;
    open_room(&room, false);
    const SightMap *map = &room.scenery.sight;
    assert_true(senses_near(map, (Point){5, 5}, (Point){7, 5}, 2));
    assert_false(senses_near(map, (Point){5, 5}, (Point){8, 5}, 2));
    room.opaque[tile_of(size, (Point){6, 5})] = 1;
    assert_false(senses_near(map, (Point){5, 5}, (Point){7, 5}, 2));
    assert_true(senses_near(map, (Point){5, 5}, (Point){6, 6}, 1));
    room.opaque[tile_of(size, (Point){5, 6})] = 1;
    assert_false(senses_near(map, (Point){5, 5}, (Point){6, 6}, 1));
}

// Heavy tiles stand for doors, and blocked ones for walls.
TEST(loudness_falls_by_the_cheapest_walk) {
    Random random = {2};
    for (int round = 0; round < 60; round++) {
        Arena arena = {0};
        Sound sound;
        sound_init(&sound, &arena);
        Grid grid = random_grid(&random, (Size){34, 14}, round % 2 ? 5 : 1, &arena);
        Tile source = random_open_tile(&random, &grid);
        int loudness = random_between(&random, 1, SOUND_MAX_LOUDNESS), audible = 0;
        sound_spread(&sound, &grid, point_of(grid.size, source), loudness);
        const Cost *costs = plain_costs(&grid, source, FOUR_WAYS, &arena);
        for (Tile tile = 0; tile < size_area(grid.size); tile++) {
            Cost left = loudness - costs[tile] / COST_STRAIGHT;
            assert_int_equal(sound_loudness_at(&sound, point_of(grid.size, tile)),
                             left > 0 ? left : 0);
            audible += left > 0;
        }
        assert_int_equal(sound.reached_count, audible);
        for (int index = 1; index < audible; index++)
            assert_true(sound_loudness_at(&sound, sound.reached[index]) <=
                        sound_loudness_at(&sound, sound.reached[index - 1]));
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_limited_by_range_cone_darkness_and_walls),
        cmocka_unit_test(a_cone_lists_exactly_the_floor_that_a_look_finds),
        cmocka_unit_test(nearness_passes_neither_a_wall_nor_a_crack),
        cmocka_unit_test(loudness_falls_by_the_cheapest_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
