// Smoke, darts and soft shoes, and the two ways to lose without a blow.
#include "games/stealth/heist.h"
#include "stealth/brains/mind.h"
#include "stealth/rules/tick.h"

#define WATCHED_HALL "guard watchman a west\nmap\n@.#......\n......*.a\n..#.....E\n"
#define GUARDED_DOOR "guard watchman a west\nmap\n######.##\n@.....a.E\n#########\n"

static Fixture *open_with(const char *settings, const char *rest) {
    return open_heist(text_of("type stealth\n%s\n%s", settings, rest).text);
}

TEST(smoke_blinds_a_guard_for_as_long_as_the_level_says) {
    static Observation seen;
    Fixture *fixture = open_with("smoke 1\nsmoke-turns 6", WATCHED_HALL);
    spirit_to(fixture, 3, 1);
    play(fixture, "(smoke 5,1)");
    observe(fixture, &seen);
    assert_contains(seen.text, "\"smoke\":0,");
    assert_contains(seen.text, "\"clouds\":[{\"at\":[5,1],\"turns\":5}]");
    assert_contains(fixture_screen(fixture, true), "&& smoke");
    play(fixture, ".....");
    assert_int_equal(game_of(fixture)->heist->seen_ticks, 0);
    play(fixture, ".");
    assert_int_equal(game_of(fixture)->heist->seen_ticks, 1);
    assert_string_equal(match_command(&fixture->match, (Command){ACT_SMOKE, {5, 1}}),
                        "You have no smoke bombs.");
    fixture_close(fixture);
}

TEST(a_fifth_cloud_is_refused_and_not_wasted) {
    Fixture *fixture = open_with("smoke 5", "map\n@..E\n");
    play(fixture, "(smoke 0,0)(smoke 1,0)(smoke 2,0)(smoke 3,0)");
    assert_non_null(match_command(&fixture->match, (Command){ACT_SMOKE, {0, 0}}));
    assert_int_equal(game_of(fixture)->heist->thief.smoke, 1);
    fixture_close(fixture);
}

TEST(a_dog_smells_through_smoke) {
    Fixture *fixture = open_with("smoke 1", "guard dog a east\nmap\n@.a..E\n");
    play(fixture, "(smoke 0,0)");
    assert_int_equal(game_of(fixture)->heist->seen_ticks, 1);
    fixture_close(fixture);
}

TEST(a_sleeper_can_be_passed_and_is_no_knockout) {
    Fixture *fixture = open_with("darts 1", GUARDED_DOOR);
    assert_string_equal(match_command(&fixture->match, (Command){ACT_DART, {5, 1}}),
                        "Aim at a guard who is awake.");
    play(fixture, "(dart 6,1)");
    assert_contains(fixture_screen(fixture, true), "z1 asleep");
    play(fixture, "eeeeeeee");
    assert_string_equal(match_result(&fixture->match), "won");
    assert_int_equal(game_of(fixture)->heist->seen_ticks + game_of(fixture)->heist->knockouts, 0);
    fixture_close(fixture);
}

TEST(a_sleeper_wakes_on_time_having_forgotten_the_thief) {
    Fixture *fixture = open_with("darts 1\nsleep-turns 4", GUARDED_DOOR);
    const Guard *guard = game_of(fixture)->guards;
    play(fixture, "eeee.");
    assert_int_equal(guard_mood(guard), HOSTILE);
    act(fixture, (Command){ACT_DART, guard->at});
    play(fixture, "..");
    assert_int_equal(guard->doing, DOING_SLEEP);
    play(fixture, ".");
    assert_true(guard_is_active(guard) && guard_mood(guard) == CALM);
    play(fixture, ".");
    assert_true(guard_sees_thief(guard));
    fixture_close(fixture);
}

TEST(soft_shoes_muffle_so_many_running_steps) {
    Fixture *fixture = open_with("shoes 3", "guard watchman a east\nmap\n@......a.E\n");
    play(fixture, "emeee");
    assert_int_equal(guard_mood(game_of(fixture)->guards), CALM);
    play(fixture, "w");
    assert_int_equal(guard_mood(game_of(fixture)->guards), SUSPICIOUS);
    fixture_close(fixture);
}

TEST(keys_aim_each_tool_and_say_what_it_would_do) {
    Fixture *fixture = open_with("darts 1\nsmoke 1", GUARDED_DOOR);
    assert_null(fixture_input(fixture, (Input){'1'}));
    assert_contains(fixture_screen(fixture, true), "For 8 turns no guard would see");
    assert_null(fixture_input(fixture, (Input){'2'}));
    assert_contains(fixture_screen(fixture, true), "W1 would sleep for 15 turns");
    assert_null(fixture_input(fixture, (Input){PRESS_ENTER}));
    assert_int_equal(game_of(fixture)->guards->asleep, 15);
    match_end_turn(&fixture->match);
    assert_string_equal(fixture_input(fixture, (Input){'2'}), "You have no darts.");
    fixture_close(fixture);
}

TEST(the_ghost_uses_a_tool_where_no_gap_comes) {
    static const char *const levels[] = {
        "darts 1\n" GUARDED_DOOR,
        "smoke 1\nguard watchman a "
        "south\nmap\n######a######\n#####...#####\n#####...#####\n@.....*.....E\n"};
    for (int index = 0; index < COUNT_OF(levels); index++) {
        Fixture *fixture = open_with("stones 0", levels[index]);
        match_run(&fixture->match, INT64_MAX);
        const Heist *heist = game_of(fixture)->heist;
        assert_string_equal(match_result(&fixture->match), "won");
        assert_int_equal(heist->seen_ticks + heist->thief.darts + heist->thief.smoke, 0);
        fixture_close(fixture);
    }
}

TEST(an_alarm_can_lose_the_game_and_the_step_is_marked) {
    Fixture *fixture = open_with("alarm lose", GUARDED_DOOR);
    play(fixture, "ee");
    assert_string_equal(match_result(&fixture->match), "timeout");
    assert_contains(fixture_screen(fixture, true), ">LOST");
    play(fixture, "e");
    assert_contains(fixture_screen(fixture, true), "Undone by the alarm on turn 3");
    fixture_close(fixture);
}

TEST(the_last_move_before_dawn_still_wins) {
    Fixture *prompt = open_with("dawn 3", "map\n@..E\n"),
            *late = open_with("dawn 3", "map\n@..E\n");
    play(prompt, "eee");
    assert_string_equal(match_result(&prompt->match), "won");
    play(late, ".ee");
    assert_contains(fixture_screen(late, true), "Caught by the dawn on turn 3");
    fixture_close(prompt);
    fixture_close(late);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smoke_blinds_a_guard_for_as_long_as_the_level_says),
        cmocka_unit_test(a_fifth_cloud_is_refused_and_not_wasted),
        cmocka_unit_test(a_dog_smells_through_smoke),
        cmocka_unit_test(a_sleeper_can_be_passed_and_is_no_knockout),
        cmocka_unit_test(a_sleeper_wakes_on_time_having_forgotten_the_thief),
        cmocka_unit_test(soft_shoes_muffle_so_many_running_steps),
        cmocka_unit_test(keys_aim_each_tool_and_say_what_it_would_do),
        cmocka_unit_test(the_ghost_uses_a_tool_where_no_gap_comes),
        cmocka_unit_test(an_alarm_can_lose_the_game_and_the_step_is_marked),
        cmocka_unit_test(the_last_move_before_dawn_still_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
