// Guards get past one another in a corridor, whatever they are doing.
#include "games/stealth/heist.h"

#define CORRIDOR "map\n################\n#@.............#\n##############E#\n"

// The one in front is hurt and flees, the one behind gives chase, and each has the thief in view.
TEST(one_who_flees_and_one_who_chases_change_places) {
    Fixture *fixture =
        open_heist("type stealth\nguard watchman 4,1 west\nguard watchman 5,1 west\n" CORRIDOR);
    const Guard *fleeing = &game_of(fixture)->guards[0], *chasing = &game_of(fixture)->guards[1];
    throw_at(fixture, 4, 1);
    for (int turn = 0; fleeing->at.x < chasing->at.x; turn++) {
        assert_in_range(turn, 0, 6);
        play(fixture, ".");
    }
    assert_int_equal(fleeing->doing, DOING_FLEE);
    fixture_close(fixture);
}

// An archer shoots from where he stands, and a sentry never leaves his post.
TEST(a_chaser_gets_past_one_who_stands_and_watches) {
    static const char *const kinds[] = {"archer", "sentry"};
    for (int index = 0; index < COUNT_OF(kinds); index++) {
        char level[200];
        snprintf(level, sizeof level,
                 "type stealth\ndifficulty easy\nguard %s 4,1 west\nguard dog 5,1 west\n" CORRIDOR,
                 kinds[index]);
        Fixture *fixture = open_heist(level);
        const Guard *guards = game_of(fixture)->guards;
        spirit_to(fixture, 2, 1);
        for (int turn = 0; guards[0].at.x < guards[1].at.x; turn++) {
            assert_in_range(turn, 0, 8);
            play(fixture, ".");
        }
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_flees_and_one_who_chases_change_places),
        cmocka_unit_test(a_chaser_gets_past_one_who_stands_and_watches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
