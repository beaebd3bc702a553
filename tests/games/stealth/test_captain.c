// The captain's plans, what he does when one is spoiled, and news that passes in talk.
#include "engine/picture/stage.h"
#include "games/stealth/heist.h"
#include "stealth/agents/combat.h"
#include "stealth/agents/fixtures.h"
#include "stealth/agents/news.h"

// The thief is shut in a cupboard, from which a test can still spoil things.
#define YARD                                                                                       \
    "map\n####################\n#@E#..*...........B#\n####......a........#\n#R.................#"  \
    "\n#.....b.........*..#\n####################\n"

static const char *panel_of(Fixture *fixture) {
    fixture->view.layers = LAYER_BIT(LAYER_THOUGHTS);
    return fixture_screen(fixture, true);
}

static void break_lamp(StealthState *game, int lamp) {
    game->lamp_broken[lamp] = true;
    stealth_mend_caches(game);
}

static void alert(StealthState *game, Guard *guard) {
    stealth_learn_sighting((Actor){game, guard}, (Point){10, 4}, EAST, game->heist->turn);
}

static void play_until(Fixture *fixture, const bool *flag, bool wanted, int most) {
    for (int turns = 0; *flag != wanted; turns++) {
        assert_in_range(turns, 0, most);
        play(fixture, ".");
    }
}

TEST(he_relights_a_lamp_from_another_or_else_with_his_flint) {
    Fixture *fixture = open_heist("type stealth\nguard captain a\n" YARD);
    StealthState *game = game_of(fixture);
    break_lamp(game, 0);
    play(fixture, ".");
    assert_contains(panel_of(fixture), ">1 take a flame");
    assert_contains(panel_of(fixture), " 2 relight it");
    break_lamp(game, 1);
    play(fixture, ".");
    expect_words(fixture, game->guards, "Another way, then.");
    assert_contains(panel_of(fixture), ">1 strike a flint");
    assert_contains(panel_of(fixture), "\"take a flame\" is spoiled");
    play_until(fixture, &game->lamp_broken[0], false, 20);
    assert_true(game->house.light[tile_of(game->house.size, (Point){6, 2})]);
    play_until(fixture, &game->lamp_broken[1], false, 60);
    fixture_close(fixture);
}

TEST(the_bell_brings_everyone_and_a_cut_one_is_found_only_on_sight) {
    for (int cut = 0; cut < 2; cut++) {
        Fixture *fixture =
            open_heist("type stealth\nguard captain 5,2\nguard sentry 1,3 north\n" YARD);
        StealthState *game = game_of(fixture);
        Guard *captain = game->guards;
        if (cut)
            stealth_spoil_fixture(game, (Point){18, 1});
        alert(game, captain);
        play(fixture, "...");
        assert_int_equal(captain->doing, DOING_RING);
        assert_int_equal(guard_mood(&game->guards[1]), CALM);
        play_until(fixture, &captain->alarm_raised, true, 12);
        assert_int_equal(captain->doing, cut ? DOING_CALL : DOING_RING);
        assert_int_equal(game->heist->alarms, !cut);
        assert_int_equal(guard_mood(&game->guards[1]), HOSTILE);
        assert_int_equal(captain->scheme.setback.turn != LONG_AGO, cut);
        wait_for(fixture, captain, DOING_ARM, 2);
        assert_int_equal(captain->scheme.setback.turn, LONG_AGO); // it was another goal's
        fixture_close(fixture);
    }
}

TEST(he_arms_himself_one_way_or_another_and_then_rouses_a_fallen_man) {
    for (int emptied = 0; emptied < 2; emptied++) {
        Fixture *fixture =
            open_heist("type stealth\nguard captain a east\nguard watchman 13,2\n" YARD);
        StealthState *game = game_of(fixture);
        Guard *captain = game->guards, *fallen = &game->guards[1];
        if (emptied)
            stealth_spoil_fixture(game, (Point){1, 3});
        stealth_lay_out((Actor){game, fallen});
        play_until(fixture, &captain->armed, true, 40);
        assert_int_equal(captain->at.x > 10, emptied);
        play_until(fixture, &fallen->found, false, 20);
        assert_true(fallen->health > 0 && !guard_knows(captain, FACT_BODY));
        fixture_close(fixture);
    }
}

TEST(a_step_or_a_stone_spoils_a_fixture) {
    Fixture *fixture = open_heist("type stealth\nmap\n@R..B.E\n");
    play(fixture, "e");
    throw_at(fixture, 4, 0);
    assert_int_equal(fixture->level.game->terrain(&fixture->match.world, (Point){1, 0}), '.');
    assert_int_equal(fixture->level.game->terrain(&fixture->match.world, (Point){4, 0}), '.');
    fixture_close(fixture);
}

TEST(his_xray_searches_out_the_plan_that_he_follows) {
    static const char *const story[] = {
        "\"raise the alarm\" wants alarm-raised. That is so already",
        "\"keep lamps lit\" wants not lamp-out. That is not so",
        "From the facts as they stand",
        "\"take a flame\" has the least total, 5",
        "\"relight it\" has the least total, 5",
        "heads for the lamp"};
    Fixture *fixture = open_heist("type stealth\nguard captain a\n" YARD);
    Xray xray = {0};
    break_lamp(game_of(fixture), 0);
    Scene scene = stage_scene(&fixture->match, &fixture->view, false);
    assert_null(fixture->level.game->xray(&scene, &xray));
    fixture->xray = &xray;
    for (int index = 0; index < COUNT_OF(story); index++)
        while (!strstr(fixture_screen(fixture, true), story[index]))
            if (++xray.shown == xray.count)
                fail_msg("no step says: %s", story[index]);
    xray_free(&xray);
    fixture_close(fixture);
}

#define MEETING                                                                                    \
    "type stealth\nguard watchman 3,0 east\nguard watchman 5,0 east\nmap\n@E.............\n"

TEST(the_most_special_rule_is_spoken_and_its_news_really_passes) {
    Fixture *fixture = open_heist(MEETING);
    Guard *guards = game_of(fixture)->guards;
    guards[1].false_alarms[NOISE_STONE] = 4;
    play(fixture, ".");
    expect_words(fixture, &guards[1], "Someone throws stones.");
    assert_contains(fixture_screen(fixture, true), "So W1 is wise to stones");
    play(fixture, "..");
    expect_words(fixture, &guards[0], "They won't fool me.");
    throw_at(fixture, 2, 0);
    assert_int_equal(guards[0].doing, DOING_PATROL);
    fixture_close(fixture);

    fixture = open_heist(MEETING);
    play(fixture, ".");
    assert_null(strstr(fixture_screen(fixture, true), "stones."));
    throw_at(fixture, 2, 0);
    assert_int_equal(game_of(fixture)->guards[0].doing, DOING_INVESTIGATE);
    fixture_close(fixture);
}

TEST(a_watchman_tells_the_captain_of_a_lamp_that_he_cannot_see) {
    Fixture *fixture =
        open_heist("type stealth\nguard captain 22,1 east\nguard watchman 8,1 20,1\nmap\n"
                   "@E#....................\n###*...................\n");
    StealthState *game = game_of(fixture);
    break_lamp(game, 0);
    wait_for(fixture, game->guards, DOING_RELIGHT, 80);
    assert_true(game->heist->turn - game->guards->voice.talked_turn <= 1);
    assert_int_equal(game->heist->overheard.turn, LONG_AGO);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_relights_a_lamp_from_another_or_else_with_his_flint),
        cmocka_unit_test(the_bell_brings_everyone_and_a_cut_one_is_found_only_on_sight),
        cmocka_unit_test(he_arms_himself_one_way_or_another_and_then_rouses_a_fallen_man),
        cmocka_unit_test(a_step_or_a_stone_spoils_a_fixture),
        cmocka_unit_test(his_xray_searches_out_the_plan_that_he_follows),
        cmocka_unit_test(the_most_special_rule_is_spoken_and_its_news_really_passes),
        cmocka_unit_test(a_watchman_tells_the_captain_of_a_lamp_that_he_cannot_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
