// The brains on floors that 2x2 blocks do not fit.
#include "drawn_levels.h"
#include "snake/view/building.h"
#include "snake_fixture.h"

static int64_t moves_to_win(const char *level, const char *brain, int games) {
    int64_t moves = 0;
    for (int seed = 0; seed < games; seed++)
        moves += expect_win(fixture_open("snake", level, brain, (uint64_t)seed));
    return moves / games;
}

TEST(a_pillar_off_the_grid_is_no_obstacle) {
    assert_string_equal(level_messages(CENTRE_PILLAR), "");
    int64_t round_the_cycle = moves_to_win(CENTRE_PILLAR, "cycle", 5);
    assert_true(100 * moves_to_win(CENTRE_PILLAR, "shortcut", 5) < 70 * round_the_cycle);
    assert_true(100 * moves_to_win(CENTRE_PILLAR, "planner", 5) < 40 * round_the_cycle);
}

TEST(food_beyond_a_door_is_fetched_without_delay) {
    for (int brain = SNAKE_CYCLE; brain <= SNAKE_PLANNER; brain++)
        for (uint64_t seed = 0; seed < 8; seed++)
            assert_in_range(expect_win(fixture_open("snake", TWO_ROOMS, brain_name(brain), seed)),
                            300, 1200);
}

// No tile of the body then touches the far room but the head.
TEST(so_is_food_in_the_doorway_and_just_past_it) {
    for (int x = 16; x <= 17; x++) {
        Fixture *fixture = fixture_open("snake", TWO_ROOMS, "cycle", 1);
        for (int meal = 0; meal < 12; meal++) {
            put_food(fixture, (Point){2 + meal % 2 * 8, 1 + meal % 2 * 9});
            grow_to(fixture, snake_of(fixture)->state->length + 1);
        }
        put_food(fixture, (Point){x, 6});
        match_think(&fixture->match);
        assert_int_equal(mind_of(fixture)->rule, SNAKE_RULE_DOOR_PATH);
        expect_win(fixture);
    }
}

// The flood's own way from the door to some corners of the narrow room cuts the room in two.
TEST(food_in_a_narrow_room_is_come_at_from_another_side) {
    static const char level[] = "type snake\ngoal 27\nmap\n"
                                ".....#.....#.......\n"
                                ".....#.....#.......\n"
                                ".....#.....#.......\n"
                                ".....#.....#.......\n"
                                ".....#.............\n"
                                ".....#.....#.......\n"
                                "@....#.....#.......\n"
                                ".....#.....#.......\n"
                                ".....#.....#.......\n"
                                ".....#.....#.......\n"
                                "...........#.......\n"
                                ".....#.....#.......\n"
                                ".....#.....#.......\n";
    for (int brain = SNAKE_CYCLE; brain <= SNAKE_SHORTCUT; brain++)
        expect_win(fixture_open("snake", level, brain_name(brain), 23));
}

TEST(a_takeover_is_won_whichever_way_the_player_was_going_round) {
    static const char *const laps[] = {"e...........s.....w...........n..",
                                       "s.....e...........n.....w........"};
    for (int brain = SNAKE_CYCLE; brain <= SNAKE_PLANNER; brain++) {
        int reversals = 0;
        for (int lap = 0; lap < COUNT_OF(laps); lap++) {
            Fixture *fixture = fixture_open("snake", TWO_DOORS, brain_name(brain), 1);
            put_food(fixture, (Point){9, 2});
            press(fixture, laps[lap]);
            grow_to(fixture, 50);
            reversals += mind_of(fixture)->plan->is_reversed;
            expect_win(fixture);
        }
        assert_int_equal(reversals, 1);
    }
}

TEST(a_cycle_that_misses_tiles_is_filled_and_check_says_how_long_it_is) {
    assert_contains(level_messages(UNEVEN), "the longest has 58 of 61");
    for (int brain = SNAKE_CYCLE; brain <= SNAKE_PLANNER; brain++)
        for (uint64_t seed = 0; seed < 4; seed++) {
            Fixture *fixture = fixture_open("snake", UNEVEN, brain_name(brain), seed);
            match_run(&fixture->match, INT64_MAX);
            assert_in_range(fixture->match.world.now->score, 58, 60);
            fixture_close(fixture);
        }
}

static void check_building(const Fixture *fixture) {
    const SnakeMind *mind = mind_of(fixture);
    Arena arena = {0};
    SnakeBuilding building;
    snake_building_record(&building, mind, &arena);
    snake_building_seek(&building, building.count - 1);
    snake_building_seek(&building, 0);
    snake_building_seek(&building, building.count - 1);
    for (Tile tile = 0; tile < mind->streets.nowhere; tile++) {
        const uint8_t *links = building.shown->links[tile];
        Tile next = mind->cycle->next[tile];
        assert_int_equal(links[NORTH] + links[EAST] + links[SOUTH] + links[WEST],
                         next == NO_TILE ? 0 : 2);
        assert_true(next == NO_TILE || links[direction_between_tiles(tile, next)]);
    }
    arena_free(&arena);
}

TEST(the_xray_builds_the_very_cycle_that_is_driven) {
    static const char *const levels[] = {"small", "odd", CENTRE_PILLAR, TWO_DOORS, UNEVEN};
    for (int level = 0; level < COUNT_OF(levels); level++)
        for (int length = 0; length <= 30; length += 30) {
            Fixture *fixture = fixture_open("snake", levels[level], "planner", 1);
            grow_to(fixture, length);
            hand_to(fixture, SNAKE_CYCLE);
            while (match_think(&fixture->match) && mind_of(fixture)->rule != SNAKE_RULE_CYCLE)
                match_tick(&fixture->match, true);
            check_building(fixture);
            fixture_close(fixture);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pillar_off_the_grid_is_no_obstacle),
        cmocka_unit_test(food_beyond_a_door_is_fetched_without_delay),
        cmocka_unit_test(so_is_food_in_the_doorway_and_just_past_it),
        cmocka_unit_test(food_in_a_narrow_room_is_come_at_from_another_side),
        cmocka_unit_test(a_takeover_is_won_whichever_way_the_player_was_going_round),
        cmocka_unit_test(a_cycle_that_misses_tiles_is_filled_and_check_says_how_long_it_is),
        cmocka_unit_test(the_xray_builds_the_very_cycle_that_is_driven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
