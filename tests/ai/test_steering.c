#include "ai/steering.h"
#include "support/harness.h"

enum { ANY_WAY = 0xFF };

static Direction flock(Footing footing, const Flockmate *mates, int count, Point goal) {
    Pulls pulls = steering_flock_pulls(footing.at, mates, count, goal);
    return steering_flock(footing, &pulls);
}

TEST(chase_closes_and_evade_opens_by_free_steps_only) {
    Footing loose = {{5, 5}, ANY_WAY};
    assert_int_equal(steering_chase(loose, (Point){9, 9}), SOUTH_EAST);
    assert_int_equal(steering_chase(loose, loose.at), NO_DIRECTION);
    assert_int_equal(steering_evade(loose, (Point){6, 6}), NORTH_WEST);
    Footing corridor = {{5, 5}, 1 << EAST | 1 << WEST};
    assert_int_equal(steering_chase(corridor, (Point){9, 9}), EAST);
    assert_int_equal(steering_chase(corridor, (Point){5, 9}), NO_DIRECTION);
    assert_int_equal(steering_evade((Footing){{5, 5}, 1 << EAST}, (Point){8, 5}), NO_DIRECTION);
}

TEST(an_erratic_chase_errs_as_often_as_asked) {
    Random random = {1};
    Footing corridor = {{5, 5}, 1 << EAST | 1 << WEST};
    int wrong = 0;
    for (int round = 0; round < 4000; round++) {
        Direction step =
            steering_err(corridor, steering_chase(corridor, (Point){9, 5}), 40, &random);
        assert_true(step == EAST || step == WEST);
        wrong += step == WEST;
    }
    assert_in_range(wrong, 700, 900); // half of the errors happen to be right
    assert_int_equal(steering_err((Footing){0}, NO_DIRECTION, 100, &random), NO_DIRECTION);
}

TEST(a_flock_separates_coheres_aligns_and_travels) {
    Footing loose = {{5, 5}, ANY_WAY};
    assert_int_equal(flock(loose, &(Flockmate){{6, 5}, NO_DIRECTION}, 1, loose.at), WEST);
    assert_int_equal(flock(loose, &(Flockmate){{9, 5}, NO_DIRECTION}, 1, loose.at), EAST);
    const Flockmate either_side[] = {{{2, 5}, NORTH}, {{8, 5}, NORTH}};
    assert_int_equal(flock(loose, either_side, 2, loose.at), NORTH);
    assert_int_equal(flock(loose, either_side, 2, (Point){5, 20}), SOUTH);
}

TEST(a_pattern_holds_each_heading_and_repeats) {
    const Pattern sweep = {(const int[]){0, 1, -2}, 3, .hold = 2};
    static const Direction expected[] = {NORTH, NORTH, NORTH_EAST, NORTH_EAST, WEST, WEST, NORTH};
    for (int tick = 0; tick < COUNT_OF(expected); tick++)
        assert_int_equal(steering_pattern(&sweep, NORTH, tick), expected[tick]);
}

TEST(turning_and_facing_agree_with_the_compass) {
    for (int way = 0; way < EIGHT_WAYS; way++) {
        assert_int_equal(steering_turn(way, 4), direction_opposite(way));
        assert_int_equal(steering_turn(steering_turn(way, 3), -3), way);
        assert_int_equal(steering_face((Point){0}, direction_offset(way)), way);
    }
    assert_int_equal(steering_face((Point){0}, (Point){9, 2}), EAST);
    assert_int_equal(steering_face((Point){0}, (Point){9, 6}), SOUTH_EAST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chase_closes_and_evade_opens_by_free_steps_only),
        cmocka_unit_test(an_erratic_chase_errs_as_often_as_asked),
        cmocka_unit_test(a_flock_separates_coheres_aligns_and_travels),
        cmocka_unit_test(a_pattern_holds_each_heading_and_repeats),
        cmocka_unit_test(turning_and_facing_agree_with_the_compass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
