#include <string.h>

#include "engine/picture/stage.h"
#include "games/verdict.h"
#include "lemmings/brains/solver/solver.h"
#include "scenes.h"

static void press(Fixture *fixture, Key key) {
    assert_null(fixture_input(fixture, (Input){key}));
}

TEST(a_job_is_foreseen_before_it_is_posted) {
    Fixture *fixture = open_idle("build");
    pass_ticks(fixture, 8);
    fixture->view.cursor = (Point){14, 7};
    const char *screen = fixture_screen(fixture, false);
    assert_contains(screen, "Lemming @ is 9 steps away. With it, 10 get home.");
    assert_contains(screen, "__");
    press(fixture, 'e');
    assert_contains(fixture_screen(fixture, false), "With it, 10 keep pacing");
    press(fixture, 'e');
    press(fixture, PRESS_ENTER);
    pass_ticks(fixture, 1);
    assert_int_equal(lemming_in(fixture, 0)->hire.steps, 9);
    match_run(&fixture->match, 1000);
    assert_int_equal(ledger_in(fixture)->saved, 10);
    fixture_close(fixture);
}

TEST(pointing_at_earth_posts_the_job_beside_it) {
    Fixture *fixture = open_idle("bash");
    fixture->view.cursor = (Point){12, 5};
    press(fixture, PRESS_ENTER);
    const Job *job = colony_job_at(colony_in(fixture), (Point){11, 5});
    assert_non_null(job);
    assert_true(point_equal(fixture->view.cursor, job->at));
    press(fixture, PRESS_ENTER);
    assert_true(job->urgent);
    press(fixture, PRESS_BACKSPACE);
    assert_int_equal(ledger_in(fixture)->job_count, 0);
    fixture->view.cursor = (Point){9, 5};
    press(fixture, PRESS_ENTER);
    assert_non_null(colony_job_at(colony_in(fixture), (Point){11, 5}));
    fixture_close(fixture);
}

TEST(a_player_who_is_stuck_is_told_so) {
    Fixture *fixture = open_idle("bash");
    post(fixture, SKILL_BASH, 5, 5, FACING_LEFT);
    post(fixture, SKILL_BASH, 6, 5, FACING_LEFT);
    pass_ticks(fixture, 150);
    assert_contains(fixture_screen(fixture, true), "no skills are left");
    fixture_close(fixture);
}

TEST(free_assigned_and_working_lemmings_differ_without_colour) {
    Fixture *fixture = open_idle(
        LEVEL("count 3\nrate 2\ndig 2", "#S..........#E\n#%%%%%%%%%%%##\n##############"));
    post(fixture, SKILL_DIG, 6, 0, FACING_RIGHT);
    post(fixture, SKILL_DIG, 11, 0, FACING_RIGHT);
    pass_ticks(fixture, 6);
    fixture->view.layers = 0;
    fixture->view.cursor = (Point){1, 0};
    assert_contains(fixture_screen(fixture, true), "o>      O>      Wv");
    fixture_close(fixture);
}

TEST(all_eight_tools_fit_whatever_the_stock) {
    const char *const stocks[] = {"1", "20", "999"};
    for (int index = 0; index < COUNT_OF(stocks); index++) {
        char text[300] = "type lemmings\nsize 20x10\n", last[20];
        for (int skill = 0; skill < SKILL_COUNT; skill++)
            text_append(text, sizeof text, "%s %s\n", lemmings_skills[skill].name, stocks[index]);
        Fixture *fixture = open_idle(text);
        snprintf(last, sizeof last, "8 dig:%s", stocks[index]);
        assert_contains(fixture_screen(fixture, true), last);
        fixture_close(fixture);
    }
}

TEST(the_outlook_counts_gems_that_would_be_missed) {
    Fixture *fixture = open_idle("trapdoor");
    assert_contains(fixture_screen(fixture, true), "8 get home, 1 gem missed");
    fixture_close(fixture);
}

TEST(a_hint_names_the_next_job) {
    Fixture *fixture = fixture_open("lemmings", "build", "solver", 1);
    fixture->view.hint = true;
    match_think(&fixture->match);
    assert_contains(
        fixture_screen(fixture, true),
        "Next post build at [+] facing right, because otherwise 10 lemmings would drown");
    fixture_close(fixture);
}

TEST(the_xray_repeats_the_flood_as_it_was_before_the_digging) {
    Fixture *fixture = open_idle("dig");
    pass_ticks(fixture, 4);
    post(fixture, SKILL_DIG, 12, 5, FACING_RIGHT);
    pass_ticks(fixture, 1);
    Bfs real = colony_flood(colony_in(fixture))->bfs;
    int32_t order_then[100];
    assert_in_range(real.expanded, 2, COUNT_OF(order_then));
    memcpy(order_then, real.order, (size_t)real.expanded * sizeof *order_then);
    pass_ticks(fixture, 20);
    assert_true(ledger_in(fixture)->journal.edits > 0);

    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, false);
    assert_null(fixture->level.game->xray(&scene, &xray));
    assert_int_equal(xray.count, real.expanded);
    for (int index = 0; index < xray.count; index++)
        assert_int_equal(xray.steps[index].tile, order_then[index]);
    xray.shown = xray.count - 1;
    fixture->xray = &xray;
    assert_contains(fixture_screen(fixture, true), "The flood meets lemming @, 7 steps");
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(the_verdict_counts_one_in_the_singular) {
    Fixture *fixture = open_idle(LEVEL("count 1", "#S...#\n#...E#\n######\n"));
    match_run(&fixture->match, 100);
    assert_verdict(fixture, "1 of 1 is home.");
    fixture_close(fixture);
    fixture = fixture_open("lemmings", LEVEL("count 1", "#S.#.#\n#..#E#\n######\n"), "solver", 1);
    fixture->autopilot = true;
    match_run(&fixture->match, 100);
    assert_verdict(fixture, "tried 1 plan and");
    fixture_close(fixture);
}

TEST(a_job_without_a_worker_says_why) {
    Fixture *fixture =
        open_idle(LEVEL("count 1\ndig 9", "#S...#...#E\n#....#...##\n#%%%%%%%%##\n###########"));
    fixture->view.cursor = (Point){7, 1};
    post(fixture, SKILL_DIG, 7, 1, FACING_RIGHT);
    assert_contains(fixture_screen(fixture, true), "because nobody is out yet");
    pass_ticks(fixture, 4);
    assert_contains(fixture_screen(fixture, true), "because no free lemming can get there");
    fixture->view.cursor = (Point){7, 0};
    post(fixture, SKILL_DIG, 7, 0, FACING_RIGHT);
    assert_contains(fixture_screen(fixture, true), "because nobody can stand there yet");
    fixture->view.cursor = (Point){7, 1};
    post(fixture, SKILL_DIG, lemming_in(fixture, 0)->body.x, 1, FACING_RIGHT);
    assert_contains(fixture_screen(fixture, true), "because nobody is free");
    fixture_close(fixture);
}

TEST(deaths_and_homecomings_are_seen) {
    Fixture *fixture = open_idle("float");
    while (ledger_in(fixture)->dead == 0)
        pass_ticks(fixture, 1);
    assert_contains(fixture_screen(fixture, true), "** death");
    fixture_close(fixture);
    fixture = open_idle(LEVEL("count 2", "#....#\n#S...#\n#...E#\n######\n"));
    while (ledger_in(fixture)->saved == 0)
        pass_ticks(fixture, 1);
    assert_contains(fixture_screen(fixture, true), "+1");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_without_a_worker_says_why),
        cmocka_unit_test(deaths_and_homecomings_are_seen),
        cmocka_unit_test(the_verdict_counts_one_in_the_singular),
        cmocka_unit_test(a_job_is_foreseen_before_it_is_posted),
        cmocka_unit_test(pointing_at_earth_posts_the_job_beside_it),
        cmocka_unit_test(free_assigned_and_working_lemmings_differ_without_colour),
        cmocka_unit_test(all_eight_tools_fit_whatever_the_stock),
        cmocka_unit_test(a_player_who_is_stuck_is_told_so),
        cmocka_unit_test(the_outlook_counts_gems_that_would_be_missed),
        cmocka_unit_test(a_hint_names_the_next_job),
        cmocka_unit_test(the_xray_repeats_the_flood_as_it_was_before_the_digging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
