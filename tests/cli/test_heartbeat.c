// The sign of life that slow commands give on a terminal.
#include <signal.h>

#include "support/harness.h"
#include "support/pty.h"

#define LONG_GAME "type tictactoe\nsize 19x19\nk 6\n"

static Pty pty;

static void start(const char *arguments) {
    char command[600];
    snprintf(command, sizeof command, "cd '%s' && exec gridwit %s", scratch_folder(), arguments);
    pty_open(&pty, (Size){80, 24}, command);
}

static void expect_then_stop(const char *first, const char *second) {
    bool seen = pty_wait_for(&pty, first) && pty_wait_for(&pty, second);
    kill(pty.pid, SIGTERM);
    pty_wait_for_exit(&pty);
    assert_true(seen);
}

TEST(check_and_sim_show_that_they_are_alive) {
    scratch_file("long.map", LONG_GAME);
    start("check long.map");
    expect_then_stop("\r| valid; trying it, master, tick ", "\r/ valid");
    start("sim snake --size 100x100 --games 50");
    expect_then_stop("\r| game ", " of 50, ");
}

TEST(the_line_moves_in_the_middle_of_one_search) {
    start("solve 19x19 5 --nodes 9000000000");
    expect_then_stop("\r| searching up to 9,000,000,000 nodes", "\r/ searching");
}

TEST(the_line_stays_out_of_the_output_and_makes_way_for_it) {
    const char *output;
    scratch_file("long.map", LONG_GAME);
    start("sim tictactoe long.map --seed 1 --trace >trace");
    expect_then_stop("\r| game 1 of 1", "\r/ game 1 of 1");
    run_shell(&output, "grep -c 'game 1 of' '%s/trace'", scratch_folder());
    assert_string_equal(output, "0\n");

    start("sim tictactoe long.map --seed 1 --trace");
    expect_then_stop("\r| game 1 of 1", "    \r{\"tick\":");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_and_sim_show_that_they_are_alive),
        cmocka_unit_test(the_line_moves_in_the_middle_of_one_search),
        cmocka_unit_test(the_line_stays_out_of_the_output_and_makes_way_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
