#include "engine/catalog.h"
#include "engine/medals.h"
#include "engine/run/run_stage.h"
#include "siege.h"
#include "thrift.h"

enum { FLAWLESS = MEDAL_BIT(0), THRIFTY = MEDAL_BIT(1) };

#define LANE "map\nS.........E\n...........\n"

static Medals play_out(Fixture *fixture) {
    match_run(&fixture->match, INT64_MAX);
    assert_int_equal(fixture->match.world.now->outcome, OUTCOME_WON);
    return medals_earned(&fixture->match.world);
}

TEST(a_leak_costs_flawless_and_its_points) {
    Fixture *fixture = open_siege("wave plain 3\n" LANE, "idle");
    assert_int_equal(play_out(fixture), THRIFTY);
    ScoreSheet sheet;
    fixture->level.game->goals->explain(&fixture->match.world, &sheet);
    assert_string_equal(sheet.parts[0].what, "17 lives at 50");
    assert_int_equal(sheet.parts[0].points, fixture->match.world.now->score);
    fixture_close(fixture);
}

TEST(selling_up_does_not_win_thrifty_back) {
    Fixture *fixture = open_siege("gold 50\nwave plain 1\n" LANE, "idle");
    must_build(fixture, 3, 1, TOWER_SNIPER);
    must_build(fixture, 4, 1, TOWER_SNIPER);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    assert_null(order(fixture, DEFENSE_SELL, 3, 1, 0));
    assert_int_equal(play_out(fixture), FLAWLESS);
    fixture_close(fixture);
}

TEST(the_scores_parts_add_up) {
    Fixture *fixture = fixture_open("defense", "meadow", NULL, 1);
    play_out(fixture);
    ScoreSheet sheet;
    fixture->level.game->goals->explain(&fixture->match.world, &sheet);
    int64_t sum = 0;
    for (int index = 0; index < sheet.count; index++) {
        assert_true(sheet.parts[index].points > 0);
        sum += sheet.parts[index].points;
    }
    assert_int_equal(sum, fixture->match.world.now->score);
    fixture_close(fixture);
}

// The seed sways only the architect, so any seed shows what a player can do on all of them.
TEST(both_medals_can_be_won_on_every_level) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("defense"));
    for (int index = 0; index < shelf->level_count; index++) {
        Medals medals = 0;
        for (uint64_t seed = 1; seed <= 6 && medals != (FLAWLESS | THRIFTY); seed++) {
            Fixture *fixture = fixture_open("defense", shelf->levels[index].name, NULL, seed);
            if (medals & THRIFTY)
                match_run(&fixture->match, INT64_MAX);
            else
                thrift_play(&fixture->match);
            if (fixture->match.world.now->outcome == OUTCOME_WON)
                medals |= medals_earned(&fixture->match.world);
            fixture_close(fixture);
        }
        if (medals != (FLAWLESS | THRIFTY))
            fail_msg("%s gives only medals %u", shelf->levels[index].name, medals);
    }
}

TEST(a_runs_stages_are_short_and_ever_stronger) {
    int health = 0;
    for (int stage = 1; stage <= 10; stage += 3) {
        StageMaker maker = {run_fresh(catalog_find_game("defense"), 1), stage};
        stage_maker_work(&maker, (Patience){0});
        assert_int_equal(maker.state, STAGE_READY);
        assert_in_range(maker.level.values[DEFENSE_WAVE].line_count, 4, 8);
        assert_true(level_number(&maker.level, DEFENSE_HEALTH) > health);
        health = level_number(&maker.level, DEFENSE_HEALTH);
        stage_maker_close(&maker);
    }
}

TEST(lives_carry_over_and_unneeded_gold_becomes_coins) {
    Fixture *fixture = open_siege("gold 200\nlives 10\nwave plain 3\n" LANE, "idle");
    play_out(fixture);
    Run run = run_fresh(fixture->level.game, 1);
    run.kit.amounts[DEFENSE_GOLD] = 200;
    run_end_stage(&run, &fixture->match.world);
    assert_int_equal(run.kit.amounts[DEFENSE_LIVES], 7);
    assert_int_equal(run.kit.amounts[DEFENSE_GOLD], 150);
    assert_int_equal(run.kit.purse, 10);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leak_costs_flawless_and_its_points),
        cmocka_unit_test(selling_up_does_not_win_thrifty_back),
        cmocka_unit_test(the_scores_parts_add_up),
        cmocka_unit_test(both_medals_can_be_won_on_every_level),
        cmocka_unit_test(a_runs_stages_are_short_and_ever_stronger),
        cmocka_unit_test(lives_carry_over_and_unneeded_gold_becomes_coins),
    };
    return cmocka_run_group_tests_name("defense goals", tests, NULL, NULL);
}
