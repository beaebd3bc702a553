// The play screen's keys, through a real terminal.
#include <string.h>

#include "support/tmux.h"

// Heading east, this snake eats whatever is in its way and then meets the wall.
#define CORRIDOR                                                                                   \
    "type snake\nname Corridor\nlength 1\ngoal 2\nmap\n########\n#@.....#\n########\n########\n"

static void expect_scores(const char *line) {
    const char *scores;
    run_shell(&scores, "cat %s/.local/state/gridwit/scores-2", scratch_folder());
    assert_contains(scores, line);
}

// An autopilot's result card goes after a few seconds, unless the game is paused, as a step leaves
// it.
static void step_until(const char *result) {
    for (int tries = 0; tries < 2000 && !strstr(tmux_screen(), result); tries++)
        tmux_keys(". . . . . . . . . . . .");
    wait_for(result);
}

TEST(pause_step_rewind_and_replay) {
    tmux_start("gridwit snake --auto --paused --seed 1");
    wait_for("PAUSED");
    tmux_keys(". . . . .");
    wait_for("move 5");
    tmux_keys(", ,");
    wait_for("move 3");
    tmux_keys(".");
    wait_for("move 4");
    tmux_keys("u");
    wait_for("move 0");
    wait_for("Tab auto");
    tmux_keys(",");
    wait_for("no further");
}

TEST(a_watched_game_equals_sim_whatever_is_looked_at) {
    const char *output;
    run_shell(&output, "gridwit sim snake --size 10x10 --seed 4 --json");
    char ending[40];
    snprintf(ending, sizeof ending, "move %ld", strtol(strstr(output, "\"ticks\":") + 8, NULL, 10));
    tmux_start("gridwit snake --size 10x10 --seed 4 --auto --paused");
    wait_for("PAUSED");
    tmux_keys("o . . x");
    wait_for("X-RAY");
    tmux_keys(". Enter x z ?");
    wait_for("help");
    tmux_keys("q");
    wait_for("move 2");
    tmux_keys("Space");
    wait_until_gone("PAUSED");
    wait_until_gone("move 2");
    step_until("WON");
    wait_for(ending);
}

TEST(layers_show_their_state_and_can_be_clicked) {
    tmux_start("NO_COLOR=1 gridwit snake --seed 1 --paused");
    wait_for("·[p]aths*·[f]ield*·[v]iew*·[t]houghts*");
    tmux_keys("p");
    wait_for("●[p]aths ·[f]ield");
    wait_for("route");
    tmux_click(tmux_find("[f]ield"));
    wait_for("●[p]aths ●[f]ield ·[v]iew");
    tmux_keys("o o");
    wait_for("·[p]aths ·[f]ield ·[v]iew ·[t]houghts");
}

TEST(a_win_is_kept_and_an_assisted_one_is_kept_apart) {
    scratch_file("corridor.map", CORRIDOR);
    tmux_start("gridwit corridor.map --seed 1");
    wait_for("Corridor");
    tmux_keys("Right");
    wait_for("WON");
    assert_null(strstr(tmux_screen(), "assisted"));
    expect_scores("snake alone won 2 ");
    tmux_keys("u");
    wait_for("move 0");
    tmux_keys("i i Right");
    wait_for("(assisted)");
    expect_scores("snake assisted won 2 ");
}

TEST(restarting_a_persons_game_takes_a_second_press_but_leaving_does_not) {
    tmux_start("gridwit tictactoe --seed 1 --opponent human");
    wait_for("quit");
    tmux_keys("Enter r");
    wait_for("Press r again");
    tmux_keys("Left n");
    wait_for("Press n again");
    tmux_keys("q");
    wait_for("exit status 0");
    wait_for("Your game is saved");
}

TEST(restart_rereads_the_file_and_survives_a_broken_one) {
    scratch_file("edited.map", "type snake\nsize 6x6\nname First\n");
    tmux_start("gridwit edited.map --seed 1");
    wait_for("First");
    scratch_file("edited.map", "type snake\nsize 6x6\nnome Second\n");
    tmux_keys("r");
    wait_for("edited.map:3:1:");
    scratch_file("edited.map",
                 "type snake\nsize 6x6\nname 迷路迷路迷路迷路迷路迷路迷路迷路迷路迷路\n");
    tmux_keys("r");
    wait_for("迷路迷路");
    assert_int_equal(tmux_find("length").y, 0);
    assert_int_equal(tmux_find("q quit").y, 23);
}

TEST(any_resize_loses_nothing_and_a_small_window_says_what_it_needs) {
    tmux_start("NO_COLOR=1 LINES=24 COLUMNS=80 gridwit stealth --seed 1");
    wait_for("quit");
    tmux_keys(". . o");
    wait_for("│");
    wait_for("turn 2");
    tmux_keys("?"); // after the help, the last row shows that a frame is whole
    wait_for("Esc close");
    tmux_keys("q");
    wait_for("q quit");
    char before[8000];
    snprintf(before, sizeof before, "%s", tmux_screen());
    tmux_resize(40, 10);
    wait_for("Needs 60x18");
    tmux_keys(". Right");
    tmux_resize(1, 1);
    wait_until_gone("Needs");
    tmux_resize(200, 60);
    assert_true(tmux_find("quit").x > 120);
    tmux_resize(80, 24);
    wait_for(before);
}

TEST(a_click_acts_once_on_its_tile) {
    tmux_start("NO_COLOR=1 gridwit tictactoe --seed 1 --size 9x9 --k 5 --opponent human");
    wait_for("quit");
    tmux_click((Point){tmux_find(" c ").x + 1, tmux_find(" 2 ").y});
    wait_for("O");
    tmux_keys("u");
    wait_for("PAUSED");
    tmux_keys("u");
    wait_for("nothing to undo");
}

TEST(keys_are_answered_in_the_middle_of_a_long_search) {
    tmux_start("gridwit tictactoe --seed 1 --size 19x19 --k 5 --auto");
    wait_for("quit");
    tmux_keys("+ + + + + + + ?");
    wait_for("Esc close");
    tmux_keys("Escape");
    wait_for("max");
    tmux_keys("Tab Space b");
    wait_for("random: ");
    tmux_keys("q");
    wait_for("exit status 0");
}

TEST(the_lab_saves_a_level_and_asks_before_overwriting) {
    const char *text;
    scratch_file("mine.map", "precious");
    tmux_start("gridwit lab --seed 1");
    wait_for("quit");
    tmux_keys("c Tab mine.map Enter");
    wait_for("Overwrite it?");
    tmux_keys("n");
    wait_for("Save here as: mine.map");
    run_shell(&text, "cat %s/mine.map", scratch_folder());
    assert_string_equal(text, "precious");
    tmux_keys("Enter y");
    wait_for("Saved as mine.map");
    assert_int_equal(run_shell(&text, "gridwit check %s/mine.map", scratch_folder()), 0);
    assert_contains(text, "a valid lab level");
    tmux_keys("c Enter");
    wait_for("Saved to the launcher");
    assert_int_equal(
        run_shell(NULL, "test -s %s/.local/share/gridwit/maps/my-*.map", scratch_folder()), 0);
}

TEST(an_unsaved_drawing_is_never_lost_without_asking) {
    tmux_start("gridwit lab --seed 1");
    wait_for("quit");
    tmux_keys("Enter Tab + + + + + + +");
    wait_for("max");
    tmux_resize(40, 10);
    wait_for("q twice");
    tmux_keys("q");
    tmux_resize(80, 24);
    wait_for("max");
    tmux_keys("r");
    wait_for("Press r again");
}

TEST(a_changed_opponent_lasts_cannot_be_undone_and_counts_as_assistance) {
    tmux_start("gridwit tictactoe classic --seed 1");
    wait_for("master");
    tmux_keys("m m r u");
    wait_for("nothing to undo");
    tmux_keys("Enter Up Enter Down Left Enter Up Enter Down Right Right Enter");
    wait_for("(assisted)");
    expect_scores("tictactoe assisted won 6 classic");
}

TEST(a_level_from_a_pipe_plays_and_restarts) {
    scratch_file("corridor.map", CORRIDOR);
    tmux_start(
        "mkfifo pipe; cat corridor.map > pipe & gridwit snake pipe --seed 1 --auto --paused");
    wait_for("Corridor");
    tmux_keys(". r");
    wait_until_gone("PAUSED");
    step_until("WON");
}

TEST(a_race_shares_pause_and_rewind_and_names_its_winner) {
    tmux_start("gridwit race snake --size 8x8 --brain bfs --brain planner --seed 1 --paused");
    wait_for("● bfs");
    wait_for("○ planner");
    tmux_keys(". . .");
    wait_for("tick 3 "); // going back would cancel a step that is still being thought about
    tmux_keys(",");
    wait_for("tick 2 ");
    tmux_keys("+ + + + + + + Space");
    wait_for("planner wins the race");
    wait_for("lost at tick");
    tmux_keys(",");
    wait_until_gone("wins the race");
}

TEST(a_leak_brings_a_fast_game_back_to_normal_speed) {
    tmux_start("gridwit defense meadow --seed 1");
    wait_for("quit");
    tmux_keys("+ + + + + + + g");
    wait_for("Back to normal speed");
    assert_null(strstr(tmux_screen(), "LOST"));
}

TEST(the_demo_moves_on_by_itself_and_keeps_no_scores) {
    tmux_start("gridwit demo tictactoe");
    wait_for("3 in a row");
    char heading[32];
    snprintf(heading, sizeof heading, "%s", tmux_screen());
    step_until("score");
    tmux_keys("Space");
    wait_until_gone(heading);
    tmux_keys("q");
    wait_for("exit status 0");
    assert_int_equal(run_shell(NULL, "test -e %s/.local", scratch_folder()), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(pause_step_rewind_and_replay),
        terminal_test(a_watched_game_equals_sim_whatever_is_looked_at),
        terminal_test(layers_show_their_state_and_can_be_clicked),
        terminal_test(a_win_is_kept_and_an_assisted_one_is_kept_apart),
        terminal_test(restarting_a_persons_game_takes_a_second_press_but_leaving_does_not),
        terminal_test(restart_rereads_the_file_and_survives_a_broken_one),
        terminal_test(any_resize_loses_nothing_and_a_small_window_says_what_it_needs),
        terminal_test(a_click_acts_once_on_its_tile),
        terminal_test(keys_are_answered_in_the_middle_of_a_long_search),
        terminal_test(the_lab_saves_a_level_and_asks_before_overwriting),
        terminal_test(an_unsaved_drawing_is_never_lost_without_asking),
        terminal_test(a_changed_opponent_lasts_cannot_be_undone_and_counts_as_assistance),
        terminal_test(a_level_from_a_pipe_plays_and_restarts),
        terminal_test(a_race_shares_pause_and_rewind_and_names_its_winner),
        terminal_test(a_leak_brings_a_fast_game_back_to_normal_speed),
        terminal_test(the_demo_moves_on_by_itself_and_keeps_no_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
