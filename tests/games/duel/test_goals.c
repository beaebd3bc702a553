#include "duel_fixture.h"
#include "engine/medals.h"

enum { DARING = MEDAL_BIT(0), ROOMY = MEDAL_BIT(1) };

// Two people who never steer.
static Fixture *ride_straight(const char *rows) {
    Fixture *fixture =
        fixture_open("duel", text_of("type duel\nopponent human\nmap\n%s", rows).text, NULL, 1);
    while (!world_is_over(&fixture->match.world))
        world_step(&fixture->match.world);
    return fixture;
}

TEST(daring_takes_touching_heads_and_roomy_five_tiles) {
    static const struct {
        const char *rows;
        Medals medals;
    } cases[] = {
        {"........1\n#########\n###2...##\n#########\n", ROOMY},
        {"#.......1\n#########\n###2...##\n#########\n", 0},
        {"........1\n###2...##\n#########\n#########\n", DARING | ROOMY},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Fixture *fixture = ride_straight(cases[index].rows);
        assert_int_equal(fixture->match.world.now->outcome, OUTCOME_WON);
        assert_int_equal(medals_earned(&fixture->match.world), cases[index].medals);
        fixture_close(fixture);
    }
}

TEST(a_draw_is_named_in_the_score_and_wins_no_medal) {
    Fixture *fixture = ride_straight("2.....1\n#######\n#######\n#######\n");
    ScoreSheet sheet;
    fixture->level.game->goals->explain(&fixture->match.world, &sheet);
    assert_int_equal(sheet.count, 2);
    assert_string_equal(sheet.parts[1].what, "the draw");
    assert_int_equal(sheet.parts[0].points + sheet.parts[1].points, 50003);
    assert_int_equal(medals_earned(&fixture->match.world), 0);
    fixture_close(fixture);
}

TEST(ascii_trails_fill_their_tiles_and_heads_point) {
    Fixture *fixture = fixture_open("duel", "grid", NULL, 1);
    for (int move = 0; move < 3; move++)
        world_step(&fixture->match.world);
    assert_contains(fixture_screen(fixture, true), "<1()()()");
    assert_contains(fixture_screen(fixture, true), "xxxxxx2>");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(daring_takes_touching_heads_and_roomy_five_tiles),
        cmocka_unit_test(a_draw_is_named_in_the_score_and_wins_no_medal),
        cmocka_unit_test(ascii_trails_fill_their_tiles_and_heads_point),
    };
    return cmocka_run_group_tests_name("duel goals", tests, NULL, NULL);
}
