// Saving a moment, recording, and playing a file back.
#include <string.h>

#include "support/tmux.h"
#include "ui/play/saving/record_claim.h"

#define CORRIDOR                                                                                   \
    "type snake\nname Corridor\nlength 1\ngoal 2\nmap\n########\n#@.....#\n########\n########\n"

static void record_a_hundred_moves(void) {
    const char *command = "gridwit sim snake open --seed 1 --max-ticks 100 --record games";
    assert_int_equal(
        run_shell(NULL, "cd %s; %s && mv games/* long.game", scratch_folder(), command), 0);
}

TEST(a_moment_is_saved_with_its_layers_and_never_over_a_file_unasked) {
    scratch_file("mine.game", "precious");
    tmux_start(
        "NO_COLOR=1 gridwit snake open --seed 1 --at 12 --layers f; NO_COLOR=1 gridwit mine.game");
    wait_for("move 12");
    tmux_keys("c");
    wait_for("Save this moment as: snake-12.game");
    tmux_keys("mine Enter");
    wait_for("Overwrite it?");
    tmux_keys("y");
    wait_for("Saved as mine.game");
    tmux_keys("q");
    wait_for("REPLAY 12");
    wait_for("·[p]aths ●[f]ield ·[v]iew");
    wait_for("PAUSED");
    assert_int_equal(run_shell(NULL, "grep -qx 'name mine' %s/mine.game", scratch_folder()), 0);
}

TEST(keys_and_the_mouse_jump_along_the_timeline) {
    record_a_hundred_moves();
    tmux_start("gridwit long.game --at 100");
    wait_for("REPLAY 100");
    tmux_keys("5");
    wait_for("move 50");
    tmux_keys("Right");
    wait_for("move 53");
    tmux_keys(", ,");
    wait_for("move 51");
    tmux_keys("Up");
    wait_for("move 0");
    tmux_keys(".");
    wait_for("move 1");
    wait_for("because");
    int row = tmux_find("REPLAY").y;
    tmux_click((Point){74, row});
    wait_for("move 100");
    tmux_send(text_of("\033[<0;41;%dM", row + 1).text);
    wait_until_gone("move 100");
    tmux_point((Point){0, row - 3}, true);
    wait_for("move 0");
}

TEST(a_persons_move_is_named_and_a_game_taken_over_earns_nothing) {
    scratch_file("corridor.map", CORRIDOR);
    tmux_start(
        "gridwit corridor.map --seed 1 --record won.game; rm -r .local; gridwit won.game --paused");
    wait_for("Corridor");
    tmux_keys("Right");
    wait_for("WON");
    tmux_keys("q");
    wait_for("REPLAY 0");
    wait_for("by the player: east");
    tmux_keys("Space");
    wait_for("Score 2.");
    tmux_keys("Up Tab");
    wait_for("no score");
    tmux_keys("Right");
    wait_for("WON");
    tmux_keys("Escape");
    wait_until_gone("WON");
    tmux_keys("r");
    wait_for("move 0");
    tmux_keys("Right");
    wait_for("WON");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_int_not_equal(
        run_shell(NULL, "test -e %s/.local/state/gridwit/scores-2", scratch_folder()), 0);
}

TEST(a_game_taken_over_is_still_unscored_when_it_is_continued) {
    record_a_hundred_moves();
    tmux_start("gridwit long.game --at 0; gridwit");
    wait_for("REPLAY   0");
    tmux_keys("Tab Right Space");
    wait_for("PAUSED");
    tmux_keys("q");
    wait_for("Enter continue");
    tmux_keys("Enter");
    wait_for("no score  Tab");
}

TEST(recording_costs_no_earlier_file) {
    scratch_file("mine.game", "gridwit game 2\n");
    tmux_start("for seed in 1 2; do gridwit stealth lamplight --seed $seed --record mine.game; "
               "head -n 1 mine.game* >> heads; echo left $seed; read line; done");
    wait_for("turn 0");
    tmux_keys("q");
    wait_for("left 1");
    tmux_keys("Enter");
    wait_for("turn 0");
    tmux_keys(".");
    wait_for("turn 1");
    tmux_keys("q");
    wait_for("left 2");
    wait_for("mine.game.~1~");
    const char *heads;
    run_shell(&heads, "grep ^gridwit %s/heads", scratch_folder());
    assert_string_equal(heads, "gridwit game 2\ngridwit game 1\ngridwit game 2\n");
}

// This process stands for the other copy.
TEST(a_copy_records_beside_a_file_that_another_has) {
    char held[PATH_MAX];
    setenv("XDG_STATE_HOME", text_of("%s/.local/state", scratch_folder()).text, 1);
    record_claim(scratch_file("t.game", "gridwit game 2\n"), held);
    unsetenv("XDG_STATE_HOME");
    tmux_start("gridwit stealth gallery --seed 1 --record ./t.game; head -qn 1 t.game t.game.2");
    wait_for("turn 0");
    tmux_keys(".");
    wait_for("turn 1");
    tmux_keys("q");
    wait_for("Another gridwit");
    wait_for("gridwit game 2\ngridwit game 1");
}

TEST(a_file_whose_check_fails_is_not_shown) {
    record_a_hundred_moves();
    tmux_start("sed 's/^seed 1/seed 2/' long.game > other.game; gridwit other.game");
    wait_for("exit status 2");
    wait_for("other.game:");
    wait_for("the state check fails");
}

TEST(a_game_taken_over_by_its_autopilot_ends_as_if_it_had_never_stopped) {
    tmux_start("gridwit defense marsh --seed 3 --at 300 --record stopped.game; "
               "gridwit stopped.game --record resumed.game");
    run_shell(NULL,
              "cd %s; for try in $(seq 600); do grep -qs '^at 300' stopped.game && exit; "
              "sleep 0.05; done",
              scratch_folder());
    tmux_keys("q");
    wait_for("REPLAY 300");
    tmux_keys("x"); // so that the brain has given advice first
    wait_for("Esc close");
    tmux_keys("Escape");
    wait_until_gone("Esc close");
    tmux_keys("Tab");
    wait_for("You have the controls");
    tmux_keys("Tab + + + + + + + +");
    wait_for("WON");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_int_equal(run_shell(NULL,
                               "cd %s; gridwit sim defense marsh --seed 3 --record steady && "
                               "grep ' end ' steady/* > end && grep -qxf end resumed.game",
                               scratch_folder()),
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_moment_is_saved_with_its_layers_and_never_over_a_file_unasked),
        terminal_test(keys_and_the_mouse_jump_along_the_timeline),
        terminal_test(a_persons_move_is_named_and_a_game_taken_over_earns_nothing),
        terminal_test(a_game_taken_over_is_still_unscored_when_it_is_continued),
        terminal_test(recording_costs_no_earlier_file),
        terminal_test(a_copy_records_beside_a_file_that_another_has),
        terminal_test(a_file_whose_check_fails_is_not_shown),
        terminal_test(a_game_taken_over_by_its_autopilot_ends_as_if_it_had_never_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
