#include <string.h>

#include "defense/brains/architect/guess.h"
#include "defense/brains/mind.h"
#include "siege.h"

static const DefenseMind *builder_of(Fixture *fixture) {
    return fixture->match.minds[0].memory;
}

static int lives_at_the_end(Fixture *fixture) {
    match_run(&fixture->match, INT64_MAX);
    int lives = siege_of(fixture)->lives;
    fixture_close(fixture);
    return lives;
}

TEST(the_architect_is_not_behind_greedy_on_a_road_too_narrow_for_a_maze) {
    static const char *const settings[] = {"health 180\n", "health 200\n"};
    for (int index = 0; index < COUNT_OF(settings); index++) {
        int greedy = lives_at_the_end(open_hairpins(settings[index], "greedy"));
        assert_true(greedy > 0);
        assert_true(lives_at_the_end(open_hairpins(settings[index], "architect")) >= greedy);
    }
}

TEST(with_the_standard_waves_the_game_ends_as_its_best_rehearsal_did) {
    Fixture *fixture = open_hairpins("health 200\n", "architect");
    assert_true(match_think(&fixture->match));
    Review review = builder_of(fixture)->review;
    assert_int_equal(review.count, ZEALS);
    int most = 0;
    for (int index = 0; index < review.count; index++)
        most = max_int(most, review.endings[index].lives);
    assert_int_equal(lives_at_the_end(fixture), most);
}

TEST(a_maze_that_lets_nothing_through_is_rehearsed_only_once) {
    Fixture *fixture = open_siege("size 20x12\nhealth 50\n", "architect");
    match_run(&fixture->match, INT64_MAX);
    assert_int_equal(builder_of(fixture)->review.count, 1);
    assert_int_equal(builder_of(fixture)->review.waves_seen, PREVIEW_WAVES);
    assert_int_equal(builder_of(fixture)->plan.zeal, ZEAL_USUAL);
    fixture_close(fixture);
}

TEST(a_maze_that_is_set_aside_is_not_shown_as_planned) {
    Fixture *fixture = open_hairpins("health 200\n", "architect");
    fixture->autopilot = true;
    fixture->view.agent = AGENT_AUTOPILOT;
    fixture->view.layers = LAYER_BIT(LAYER_THOUGHTS);
    assert_true(match_think(&fixture->match));
    assert_int_equal(builder_of(fixture)->plan.zeal, ZEAL_NONE);
    assert_true(builder_of(fixture)->plan.schedule.count > 0);
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, "Rehearsed best");
    assert_null(strstr(screen, ": planned"));
    fixture_close(fixture);
}

static Group guess_fifth_wave(const char *first_three) {
    Text text = text_of("size 12x8\n%swave boss 7\nwave boss 7\n", first_three);
    Fixture *fixture = open_siege(text.text, "architect");
    World guess;
    defense_open_guess(&guess, state_of(fixture), builder_of(fixture)->standard);
    const Layout *layout = &((const DefenseState *)guess.self)->layout;
    assert_int_equal(layout->wave_count, 5);
    Group group = layout->waves[4].groups[0];
    world_close(&guess);
    fixture_close(fixture);
    return group;
}

TEST(a_rehearsal_knows_no_wave_that_is_out_of_sight) {
    Group standard = guess_fifth_wave("wave plain 8\nwave plain 10\nwave fast 10\n");
    assert_int_equal(standard.kind, CREEP_ARMOURED);
    assert_int_equal(standard.count, 8);
    Group repeated = guess_fifth_wave("wave plain 8\nwave wary 3\nwave fast 10\n");
    assert_int_equal(repeated.kind, CREEP_WARY);
    assert_int_equal(repeated.count, 3);
}

TEST(waves_that_were_not_foreseen_bring_another_review) {
    Fixture *fixture = open_siege("size 12x8\nwave fast 2\nwave fast 2\nwave fast 2\n"
                                  "wave plain 2\nwave plain 2\nwave plain 2\n",
                                  "architect");
    match_run(&fixture->match, INT64_MAX);
    assert_int_equal(builder_of(fixture)->review.waves_seen, 6);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_architect_is_not_behind_greedy_on_a_road_too_narrow_for_a_maze),
        cmocka_unit_test(with_the_standard_waves_the_game_ends_as_its_best_rehearsal_did),
        cmocka_unit_test(a_maze_that_lets_nothing_through_is_rehearsed_only_once),
        cmocka_unit_test(a_maze_that_is_set_aside_is_not_shown_as_planned),
        cmocka_unit_test(a_rehearsal_knows_no_wave_that_is_out_of_sight),
        cmocka_unit_test(waves_that_were_not_foreseen_bring_another_review),
    };
    return cmocka_run_group_tests_name("defense reviews", tests, NULL, NULL);
}
