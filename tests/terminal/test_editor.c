#include "support/tmux.h"

static void expect_file(const char *pattern, const char *text) {
    const char *output;
    run_shell(&output, "cd %s; cat %s", scratch_folder(), pattern);
    assert_string_equal(output, text);
}

TEST(a_new_level_is_drawn_tried_played_and_saved) {
    tmux_start("gridwit edit new.map --type lab --size 5x3");
    wait_for("astar: won");
    tmux_keys("Up m Enter Down Enter");
    wait_for("not saved");
    tmux_keys("p");
    wait_for("PATH LAB");
    tmux_keys("q");
    wait_for("EDIT");
    tmux_keys("q");
    wait_for("Save your changes");
    tmux_keys("y");
    wait_for("exit status 0");
    expect_file("new.map", "type lab\nsize 5x3\nmap\n..#..\n..#..\n.....\n");
}

TEST(a_file_that_changed_meanwhile_is_not_overwritten_unasked) {
    scratch_file("a.map", "type snake\nsize 4x4\n");
    tmux_start("gridwit edit a.map");
    wait_for("planner: won");
    scratch_file("a.map", "theirs\n");
    tmux_keys("Tab Down Down Enter");
    wait_for("> name");
    tmux_paste("Mine q");
    wait_for("Mine q");
    tmux_keys("Enter c");
    wait_for("Overwrite it?");
    expect_file("a.map", "theirs\n");
    tmux_keys("y");
    wait_for("Saved as");
    expect_file("a.map", "type snake\nsize 4x4\nname Mine q\n");
}

TEST(work_that_a_signal_interrupts_is_kept_beside_the_file) {
    scratch_file("b.map", "type lab\nsize 3x1\n");
    tmux_start("gridwit edit b.map");
    wait_for("astar: won");
    tmux_keys("Enter");
    wait_for("not saved");
    tmux_keys("C-c");
    wait_until_gone("EDIT");
    expect_file("b.map b.map.unsaved-1", "type lab\nsize 3x1\ntype lab\nsize 3x1\nmap\n.#.\n");
}

TEST(the_launcher_edits_a_copy_and_then_offers_it) {
    tmux_start("gridwit");
    wait_for("e edit");
    tmux_keys("e");
    wait_for("EDIT  my-");
    tmux_keys("c");
    wait_for("Saved as");
    tmux_keys("q");
    wait_for("your own level");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_new_level_is_drawn_tried_played_and_saved),
        terminal_test(a_file_that_changed_meanwhile_is_not_overwritten_unasked),
        terminal_test(work_that_a_signal_interrupts_is_kept_beside_the_file),
        terminal_test(the_launcher_edits_a_copy_and_then_offers_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
