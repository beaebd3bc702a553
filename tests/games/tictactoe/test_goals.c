// Medals, the score's parts, and the levels on which a draw will do.
#include "engine/catalog.h"
#include "games/tictactoe/moves.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/rules/goals.h"

enum { SHARP = 1, BOLD = 2, CLEARED = 4 };

static int honours_of(const World *world) {
    if (!tictactoe_goals.is_cleared(world))
        return 0;
    return CLEARED | (tictactoe_goals.medals[0].is_earned(world) ? SHARP : 0) |
           (tictactoe_goals.medals[1].is_earned(world) ? BOLD : 0);
}

static int honours_after(const char *level, const char *moves) {
    Fixture *fixture = open_level(level);
    const World *world = &fixture->match.world;
    play(fixture, moves);
    ScoreSheet sheet;
    tictactoe_goals.explain(world, &sheet);
    int64_t total = 0;
    for (int part = 0; part < sheet.count; part++)
        total += sheet.parts[part].points;
    assert_true(world_is_over(world));
    assert_int_equal(total, world->now->score);
    int honours = honours_of(world);
    fixture_close(fixture);
    return honours;
}

TEST(each_medal_is_lost_by_the_fault_that_it_names) {
    const char *level = TWO_PEOPLE "size 3x3\ngoal draw\n";
    assert_int_equal(honours_after(level, "b2 a1 b1 b3 a3 c1 a2 c2 c3"), CLEARED | SHARP | BOLD);
    // Two threats each.
    assert_int_equal(honours_after(level, "a1 b2 b1 c1 a3 a2 c2 b3 c3"), CLEARED | SHARP);
    // c3 passes up the win on c1.
    assert_int_equal(honours_after(level, "a1 a2 b1 c2 c3 b3 c1"), CLEARED | BOLD);
    // An edge is no answer to a corner, though X lets it go.
    assert_int_equal(honours_after(TWO_PEOPLE "size 3x3\nside o\n", "a1 b1 c1 b2 a3 b3"),
                     CLEARED | BOLD);
    assert_int_equal(honours_after(level, "a1 b1 a2 b2 c3 b3"), 0);
    assert_int_equal(honours_after(TWO_PEOPLE "size 3x3\n", "a1 b2 b1 c1 a3 a2 c2 b3 c3"), 0);
}

TEST(a_draw_will_do_just_where_no_more_can_be_had_from_the_master) {
    const char *names[] = {"classic", "lesson", "4x4", "5x5", "6x5"};
    for (int index = 0; index < COUNT_OF(names); index++) {
        Fixture *fixture = open_level(names[index]);
        match_think(&fixture->match);
        Value value = ((const TictactoeMind *)fixture->match.minds[0].memory)->analysis->value;
        assert_true(value_has_outcome(value));
        assert_int_equal(tictactoe_draw_will_do(&fixture->match.world), value.most == 0);
        fixture_close(fixture);
    }
}

// Five in a row against the master is left out, as too slow.
TEST(both_medals_can_be_won_in_one_game_of_each_level) {
    static const char *const players[] = {"expert", "hard", "master"};
    const Shelf *shelf = catalog_shelf(catalog_find_game("tictactoe"));
    for (const ShippedLevel *level = shelf->levels; level < shelf->levels + shelf->level_count;
         level++) {
        int honours = level == catalog_find_level(shelf->game, "gomoku") ? ~0 : 0;
        for (uint64_t seed = 0; seed < 60 && (~honours & (SHARP | BOLD)); seed++) {
            Fixture *fixture = fixture_open("tictactoe", level->name, players[seed % 3], seed);
            match_run(&fixture->match, MOST_TILES);
            honours = honours_of(&fixture->match.world);
            fixture_close(fixture);
        }
        if (~honours & (SHARP | BOLD))
            fail_msg("nobody won both medals on %s", level->name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_medal_is_lost_by_the_fault_that_it_names),
        cmocka_unit_test(a_draw_will_do_just_where_no_more_can_be_had_from_the_master),
        cmocka_unit_test(both_medals_can_be_won_in_one_game_of_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
