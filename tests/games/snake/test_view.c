#include "engine/picture/stage.h"
#include "snake/view/xray.h"
#include "snake_fixture.h"

TEST(the_body_is_one_line_from_tail_to_head) {
    Fixture *fixture = open_board((Size){20, 12}, 8, NULL, 1);
    put_food(fixture, (Point){10, 6});
    press(fixture, "w.n.e....s.");
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, "  OoooooooO  ");
    assert_contains(screen, "  Oo~     @   *");
    screen = fixture_screen(fixture, false);
    assert_contains(screen, "  ┏━━━━━━━┓  ");
    assert_contains(screen, "  ┗━○     ▼   ●");
    fixture_close(fixture);
}

static Point find_head(Fixture *fixture) {
    const char *screen = fixture_screen(fixture, true);
    Point at = {0, 0};
    for (; *screen != '@'; screen++)
        at = *screen == '\n' ? (Point){0, at.y + 1} : (Point){at.x + 1, at.y};
    return at;
}

// A cell is about twice as high as it is wide.
TEST(it_looks_no_faster_going_down_than_going_across) {
    Fixture *fixture = open_board((Size){20, 12}, 1, NULL, 1);
    Point start = find_head(fixture);
    press(fixture, "e.s.");
    Point end = find_head(fixture);
    assert_int_equal(end.x - start.x, 2);
    assert_int_equal(end.y - start.y, 1);
    fixture_close(fixture);
}

TEST(the_layers_show_the_route_and_the_flood_that_found_it) {
    Fixture *fixture = open_board((Size){20, 12}, 1, "bfs", 1);
    put_food(fixture, (Point){9, 6});
    match_think(&fixture->match);
    fixture->view.layers = LAYER_BIT(LAYER_FIELD);
    assert_contains(fixture_screen(fixture, true), "]2 1 * 1");
    fixture->view.layers = LAYER_BIT(LAYER_PATHS);
    assert_contains(fixture_screen(fixture, true), "@[>]----*");
    assert_contains(fixture_screen(fixture, true), "Next goes right to [>], because");
    fixture_close(fixture);
}

// One of the x-ray's landmarks must say this.
static void find_in_xray(Fixture *fixture, const char *words) {
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(snake_xray(&scene, &xray));
    fixture->xray = &xray;
    const char *screen = fixture_screen(fixture, true);
    while (!strstr(screen, words) && xray.shown < xray.count - 1) {
        xray_run_to_landmark(&xray);
        screen = fixture_screen(fixture, true);
    }
    fixture->xray = NULL;
    xray_free(&xray);
    assert_contains(screen, words);
}

TEST(the_xray_reruns_the_very_trials_that_chose_the_route) {
    Fixture *fixture = open_board((Size){12, 12}, 3, NULL, 5);
    const SnakePlanner *planner = &mind_of(fixture)->planner;
    for (int length = 10; length < 100; length += 20) {
        grow_to(fixture, length);
        match_tick(&fixture->match, true);
        match_think(&fixture->match);
        char choice[60];
        snprintf(choice, sizeof choice, "the cheapest of %d: %d move", planner->trials,
                 planner->best.moves);
        find_in_xray(fixture, choice);
    }
    fixture_close(fixture);
}

TEST(the_xray_shows_why_safe_refused_a_meal) {
    Fixture *fixture = open_board((Size){8, 8}, 3, "safe", 5);
    while (match_think(&fixture->match) && !mind_of(fixture)->refused_moves) {
        assert_false(match_is_finished(&fixture->match));
        match_tick(&fixture->match, true);
    }
    assert_contains(fixture_screen(fixture, true), "the food * now would cut it off");
    find_in_xray(fixture, "The head!");
    find_in_xray(fixture, "this meal would cut it off");
    find_in_xray(fixture, "The tail! It is in reach");
    fixture_close(fixture);
}

TEST(the_cycle_brains_show_their_loop_and_each_short_cut) {
    Fixture *fixture = open_board((Size){12, 12}, 3, "cycle", 5);
    grow_to(fixture, 10);
    match_think(&fixture->match);
    char words[60];
    snprintf(words, sizeof words, "at the food, after %d move", mind_of(fixture)->plan->moves);
    find_in_xray(fixture, words);
    find_in_xray(fixture, "Merging: two rings");

    hand_to(fixture, SNAKE_SHORTCUT);
    while (match_think(&fixture->match) && decision_of(fixture).reason != SNAKE_REASON_SHORTCUT)
        match_tick(&fixture->match, true);
    snprintf(words, sizeof words, "longest skip allowed: %d tile", decision_of(fixture).amount);
    find_in_xray(fixture, words);
    fixture_close(fixture);
}

TEST(a_route_goes_on_over_tiles_that_the_body_will_have_left) {
    Fixture *fixture = open_board((Size){8, 8}, 3, "cycle", 5);
    grow_to(fixture, 30);
    hand_to(fixture, SNAKE_PLANNER);
    fixture->view.layers = LAYER_BIT(LAYER_PATHS);
    int crossings = 0;
    while (!crossings && match_think(&fixture->match)) {
        SnakeRoute route = decision_of(fixture).route;
        for (int move = 2; move < route.moves; move++)
            crossings += snake_index_of(snake_of(fixture), route.tiles[move]) > 0 &&
                         route.tiles[move + 1] == route.tiles[move] + 1;
        if (!crossings)
            match_tick(&fixture->match, true);
    }
    const char *screen = fixture_screen(fixture, true);
    assert_true(strstr(screen, "o>") || strstr(screen, "O>"));
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_body_is_one_line_from_tail_to_head),
        cmocka_unit_test(it_looks_no_faster_going_down_than_going_across),
        cmocka_unit_test(the_layers_show_the_route_and_the_flood_that_found_it),
        cmocka_unit_test(the_xray_reruns_the_very_trials_that_chose_the_route),
        cmocka_unit_test(the_xray_shows_why_safe_refused_a_meal),
        cmocka_unit_test(the_cycle_brains_show_their_loop_and_each_short_cut),
        cmocka_unit_test(a_route_goes_on_over_tiles_that_the_body_will_have_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
