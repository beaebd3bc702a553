// The layers, the tree panel and the x-ray, as they are drawn.
#include <string.h>

#include "engine/picture/stage.h"
#include "support/harness.h"
#include "tictactoe/rules/commands.h"
#include "tictactoe/view/tape.h"
#include "tictactoe/view/wording.h"

static bool keep_watching(void *context) {
    (void)context;
    return true;
}

// Watched, with the brain's choice made.
static Fixture *watch(const char *level, const char *brain, Layers layers) {
    Fixture *fixture = fixture_open("tictactoe", level, brain, 1);
    fixture->autopilot = true;
    fixture->view.layers = layers;
    fixture->match.keep_going = keep_watching;
    match_think(&fixture->match);
    return fixture;
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const char *screen_after(Fixture *fixture, Input input) {
    fixture_screen(fixture, false);
    fixture_input(fixture, input);
    return fixture_screen(fixture, false);
}

TEST(a_proof_a_bound_and_a_guess_look_different) {
    Marks root;
    marks_clear(&root, (Size){5, 5}, 4);
    const struct {
        Value value;
        const char *full, *tiny;
    } cases[] = {
        {value_proved(score_win_at(5)), "X wins in 3", "x3"},
        {value_proved(-score_win_at(4)), "O wins in 2", "o2"},
        {value_proved(0), "draw", "="},
        {value_of(-score_win_at(6), 0, 0, GUESS_AT_MOST), "<=draw", "<="},
        {value_of(score_win_at(9), score_win_at(5), 0, GUESS_NONE), "X wins", "xw"},
        {value_of(-score_win_at(6), 900, -SCORE_INFINITE, GUESS_AT_LEAST), "O needs 3+", "??"},
        {value_of(-SCORE_INFINITE, SCORE_INFINITE, 0, GUESS_EXACT), "+0.0?", "~"},
        {value_of(-SCORE_INFINITE, SCORE_INFINITE, -130, GUESS_AT_MOST), "<=-6.5?", "-"},
        {value_unknown(), "??", "??"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(wording_value(cases[i].value, &root, 11).text, cases[i].full);
        assert_string_equal(wording_value(cases[i].value, &root, 2).text, cases[i].tiny);
    }
}

TEST(values_are_hidden_from_a_person_until_asked_for) {
    Fixture *fixture = fixture_open("tictactoe", "lesson", NULL, 1);
    match_think(&fixture->match);
    assert_null(strstr(fixture_screen(fixture, false), "c3"));
    assert_null(strstr(fixture_screen(fixture, false), "wins in"));
    fixture->view.layers = LAYER_BIT(LAYER_FIELD) | LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_VIEW);
    const char *screen = fixture_screen(fixture, true);
    assert_int_equal(count_of(screen, "   draw"), 2);
    assert_contains(screen, "X wins in 2");
    assert_contains(screen, "Next [X] on c3 makes two threats *, because O can block only one.");
    assert_true(strstr(screen, "2o O plays 2nd") && strstr(screen, "3x"));
    assert_int_equal(count_of(screen, "2o"), 2);
    fixture_close(fixture);
}

TEST(the_lessons_whole_tree_fits_the_panel) {
    Fixture *fixture = watch("lesson", NULL, LAYER_BIT(LAYER_THOUGHTS));
    const char *screen = fixture_screen(fixture, false);
    assert_int_equal(count_of(screen, " X b") + count_of(screen, " X c"), 2 + 6);
    assert_int_equal(
        count_of(screen, "O b2: ") + count_of(screen, "O c2: ") + count_of(screen, "O c3: "), 6);
    assert_true(strstr(screen, "[X] c3: X wins in 2") && strstr(screen, "alphabeta"));
    fixture_close(fixture);
}

TEST(the_tree_follows_the_cursor_and_can_be_walked) {
    Fixture *fixture = watch("classic", "alphabeta", LAYER_BIT(LAYER_THOUGHTS));
    const char *screen = screen_after(fixture, (Input){PRESS_ARROW, NORTH});
    assert_true(strstr(screen, "549,946") && strstr(screen, "pruned") &&
                strstr(screen, "draw at best"));
    assert_contains(screen_after(fixture, (Input){'e'}), "after b1");
    assert_null(strstr(screen_after(fixture, (Input){PRESS_BACKSPACE}), "after"));
    screen_after(fixture, (Input){'>'});
    assert_null(strstr(screen_after(fixture, (Input){'e'}), "after b1"));
    assert_contains(fixture_screen(fixture, false), "x imagined");
    for (int press = 0; press < 30; press++)
        fixture_input(fixture, (Input){'e'});
    assert_contains(fixture_screen(fixture, false), "game over");
    fixture_close(fixture);
}

TEST(a_finished_game_points_at_the_move_that_lost_it) {
    Fixture *fixture = fixture_open("tictactoe", "type tictactoe\nmap\nX..\n...\n...\n", NULL, 1);
    match_command(&fixture->match, (Command){ACTION_PLACE, {1, 0}});
    match_end_turn(&fixture->match);
    match_run(&fixture->match, 9);
    // A set position is a puzzle, so its answer has to be asked for.
    assert_contains(fixture_screen(fixture, false), "O lost it at b1; press f");
    fixture->view.layers = LAYER_BIT(LAYER_FIELD);
    assert_contains(fixture_screen(fixture, false), "O lost it at b1; b2 was right.");
    // Each of the three squares has a sign at both ends, and the legend has one.
    fixture->view.layers = 0;
    const char *screen = fixture_screen(fixture, false);
    assert_contains(screen, "# the winning line");
    assert_int_equal(count_of(screen, "#"), 3 * 2 + 1);
    fixture_close(fixture);
}

static Xray open_xray(Fixture *fixture) {
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(fixture->match.world.game->xray(&scene, &xray));
    return xray;
}

static int count_steps(const Xray *xray, int kind) {
    int count = 0;
    for (int i = 0; i < xray->count; i++)
        count += xray->steps[i].kind == kind;
    return count;
}

TEST(the_xray_replays_every_node_of_the_real_search) {
    const char *brains[] = {"minimax", "alphabeta", "master"};
    for (int i = 0; i < COUNT_OF(brains); i++) {
        Fixture *fixture = watch("win-in-3", brains[i], ALL_LAYERS);
        const Analysis *analysis =
            ((const TictactoeMind *)fixture->match.minds[0].memory)->analysis;
        Xray xray = open_xray(fixture);
        // The master also steps down its best line, which costs no nodes.
        int free_steps = i == 2 ? analysis->line.length : 0;
        assert_int_equal(1 + count_steps(&xray, STEP_DOWN) - free_steps, analysis->nodes);
        assert_int_equal(count_steps(&xray, STEP_DOWN), count_steps(&xray, STEP_UP));
        assert_int_equal(count_steps(&xray, STEP_CUTOFF) > 0, i >= 1);
        fixture->xray = &xray;
        for (; xray.shown < xray.count - 2; xray.shown += 1 + xray.count / 200)
            assert_contains(fixture_screen(fixture, true), "best (max)");
        xray_free(&xray);
        fixture_close(fixture);
    }
}

TEST(the_xray_steps_over_a_subtree_and_runs_to_a_cutoff) {
    Fixture *fixture = watch("classic", "alphabeta", ALL_LAYERS);
    Xray xray = open_xray(fixture);
    fixture->xray = &xray;
    xray_run_to_landmark(&xray);
    assert_contains(fixture_screen(fixture, false), "Cutoff: ");
    assert_contains(fixture_screen(fixture, false), "pruned");
    xray.shown = 1;
    xray_step_over(&xray);
    assert_int_equal(xray.steps[xray.shown].tile, xray.steps[1].tile);
    assert_contains(fixture_screen(fixture, false), ", draw (best of its moves); its best so far.");
    xray.shown++;
    assert_contains(fixture_screen(fixture, false), "draw     +inf");
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(a_search_too_long_for_the_xray_is_folded_but_still_reaches_its_choice) {
    Fixture *fixture = watch("classic", "minimax", ALL_LAYERS);
    Xray xray = open_xray(fixture);
    fixture->xray = &xray;
    xray.shown = xray.count - 1;
    assert_contains(fixture_screen(fixture, false), "Next [X] on");
    assert_contains(fixture_screen(fixture, false), "below 5 are folded");
    assert_int_equal(count_steps(&xray, STEP_DOWN), 9 + 72 + 504 + 3024 + 15120);
    xray_free(&xray);
    fixture_close(fixture);
}

// Unless X takes a3, O wins there.
TEST(the_xray_names_the_winner_beside_either_players_move) {
    Fixture *fixture = watch("type tictactoe\nmap\nOXX\nOXO\n...\n", "alphabeta", ALL_LAYERS);
    Xray xray = open_xray(fixture);
    fixture->xray = &xray;
    int told = 0;
    for (; xray.shown < xray.count; xray.shown++) {
        const char *screen = fixture_screen(fixture, true);
        told += strstr(screen, "after O's a3, O wins in 1 (game over)") != NULL;
        assert_null(strstr(screen, "loss"));
    }
    assert_true(told > 0);
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(every_brains_xray_ends_at_the_move_that_it_then_makes) {
    for (int brain = 0; brain < PLAYER_HUMAN; brain++) {
        Fixture *fixture = watch(brain == PLAYER_LEARNER ? "win-in-3" : "win-in-2",
                                 tictactoe_player_names[brain], ALL_LAYERS);
        Xray xray = open_xray(fixture);
        const TictactoeState *state = fixture->match.world.self;
        fixture->xray = &xray;
        for (; xray.shown < xray.count; xray.shown += 1 + (xray.count - xray.shown) / 20)
            assert_null(strstr(fixture_screen(fixture, false), "…"));
        assert_contains(xray.title, tictactoe_player_names[brain]);
        assert_int_not_equal(count_steps(&xray, STEP_PORTRAYED) > 0,
                             count_steps(&xray, STEP_DOWN) > 0);
        match_run(&fixture->match, 1);
        assert_int_equal(xray.steps[xray.count - 1].tile, tictactoe_last_move(state));
        xray_free(&xray);
        fixture_close(fixture);
    }
}

TEST(a_search_for_yes_or_no_shows_no_guesses) {
    Fixture *fixture = watch("win-in-5", "master", ALL_LAYERS);
    Xray xray = open_xray(fixture);
    const Tape *tape = xray.memory;
    int findings = 0;
    for (const Frame *frame = tape->frames; frame < tape->frames + tape->count; frame++) {
        if (frame->kind == STEP_UP && frame->phase != PHASE_GLANCE) {
            assert_int_equal(frame->step.finding.value.guess, GUESS_NONE);
            findings++;
        }
    }
    assert_true(findings > 0);
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(a_board_of_19_shows_whole_with_its_axes) {
    Fixture *fixture = watch("type tictactoe\nsize 19x19\n", "alphabeta", ALL_LAYERS);
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, " a b c d e f g h i j k l m n o p q r s ");
    assert_true(strstr(screen, "  1 . . ") && strstr(screen, " 19 . . "));
    fixture_close(fixture);
}

TEST(a_large_board_shows_only_the_moves_that_matter) {
    Fixture *fixture = watch("type tictactoe\nk 5\nmap\nO.......O\n.........\n.........\n"
                             ".OXXXX...\n.........\n.........\n.........\n.........\n"
                             ".........\n.........\n.........\n",
                             "master", ALL_LAYERS);
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, "Next [O] on g4 blocks X's line");
    assert_null(strstr(screen, "x1"));
    fixture_close(fixture);
}

typedef struct {
    Fixture *fixture;
    int looks, last_look;
} Watcher;

static bool draw_then_cancel(void *context) {
    Watcher *watcher = context;
    if (watcher->looks % 10 == 0)
        assert_contains(fixture_screen(watcher->fixture, false), "is thinking");
    return ++watcher->looks < watcher->last_look;
}

TEST(a_search_can_be_drawn_and_cancelled_without_changing_the_game) {
    Fixture *calm = watch("5x5", NULL, ALL_LAYERS);
    Watcher watcher = {fixture_open("tictactoe", "5x5", NULL, 1)};
    Match *match = &watcher.fixture->match;
    watcher.fixture->view.layers = ALL_LAYERS;
    match->keep_going = draw_then_cancel;
    match->context = &watcher;
    for (watcher.last_look = 1; watcher.last_look < 1000; watcher.last_look *= 3) {
        watcher.looks = 0;
        assert_false(match_think(match));
        assert_int_equal(watcher.looks, watcher.last_look);
    }
    match->keep_going = NULL;
    assert_true(match_think(match));
    assert_true(point_equal(match->minds[0].intent.at, calm->match.minds[0].intent.at));
    fixture_close(watcher.fixture);
    fixture_close(calm);
}

TEST(enter_is_offered_only_on_a_persons_turn) {
    Fixture *fixture = fixture_open("tictactoe", "matchboxes", NULL, 1);
    assert_null(strstr(fixture_screen(fixture, false), "Enter X"));
    fixture_close(fixture);
    fixture = fixture_open("tictactoe", "classic", NULL, 1);
    assert_contains(fixture_screen(fixture, false), "Enter X on b2");
    fixture->view.cursor = (Point){0, 0};
    fixture_input(fixture, (Input){PRESS_ENTER});
    match_end_turn(&fixture->match);
    match_tick(&fixture->match, false);
    assert_contains(fixture_screen(fixture, false), "Enter marks a free tile");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_a_bound_and_a_guess_look_different),
        cmocka_unit_test(values_are_hidden_from_a_person_until_asked_for),
        cmocka_unit_test(the_lessons_whole_tree_fits_the_panel),
        cmocka_unit_test(the_tree_follows_the_cursor_and_can_be_walked),
        cmocka_unit_test(a_finished_game_points_at_the_move_that_lost_it),
        cmocka_unit_test(the_xray_replays_every_node_of_the_real_search),
        cmocka_unit_test(the_xray_steps_over_a_subtree_and_runs_to_a_cutoff),
        cmocka_unit_test(a_search_too_long_for_the_xray_is_folded_but_still_reaches_its_choice),
        cmocka_unit_test(the_xray_names_the_winner_beside_either_players_move),
        cmocka_unit_test(every_brains_xray_ends_at_the_move_that_it_then_makes),
        cmocka_unit_test(a_search_for_yes_or_no_shows_no_guesses),
        cmocka_unit_test(a_board_of_19_shows_whole_with_its_axes),
        cmocka_unit_test(a_large_board_shows_only_the_moves_that_matter),
        cmocka_unit_test(a_search_can_be_drawn_and_cancelled_without_changing_the_game),
        cmocka_unit_test(enter_is_offered_only_on_a_persons_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
