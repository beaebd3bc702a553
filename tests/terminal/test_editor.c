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
    wait_for("unsaved work is in b.map.unsaved-1");
    wait_for("exit status 130");
    expect_file("b.map b.map.unsaved-1", "type lab\nsize 3x1\ntype lab\nsize 3x1\nmap\n.#.\n");
}

// A path through a plain file can be written by nobody, not even by root.
static void edit_and_spoil_the_folder(void) {
    run_shell(NULL, "rm -f %s/in", scratch_folder());
    tmux_start("gridwit edit in/c.map --type lab --size 3x1");
    wait_for("astar: won");
    scratch_file("in", "");
    tmux_keys("Enter");
    wait_for("not saved");
}

TEST(a_save_that_fails_asks_for_another_place) {
    scratch_file("taken.map", "theirs\n");
    edit_and_spoil_the_folder();
    tmux_keys("c");
    wait_for("Not saved: Not a directory");
    tmux_paste("taken.map");
    tmux_keys("Enter");
    wait_for("That file exists");
    tmux_keys("n");
    wait_for("Save as");
    tmux_paste("~/free.map");
    tmux_keys("Enter");
    wait_for("EDIT  free.map");
    expect_file("taken.map free.map", "theirs\ntype lab\nsize 3x1\nmap\n.#.\n");
}

TEST(interrupted_work_goes_elsewhere_if_it_cannot_go_beside_the_file) {
    edit_and_spoil_the_folder();
    tmux_keys("C-c");
    wait_until_gone("EDIT");
    expect_file("$(find . -name c.map.unsaved-1)", "type lab\nsize 3x1\nmap\n.#.\n");
}

TEST(an_empty_file_is_a_new_one_and_the_right_button_rubs_out) {
    scratch_file("d.map", "");
    tmux_start("gridwit edit d.map --type tictactoe");
    wait_for("master: draw");
    tmux_keys("Left e Right Right e");
    wait_for("at 2,1");
    tmux_send("\033[<2;18;11M\033[<34;26;11M\033[<2;26;11m\033[<35;34;11M");
    tmux_resize(60, 18);
    wait_for("? help  q leave  u undo\n");
    tmux_keys("c");
    wait_for("Saved");
    expect_file("d.map", "type tictactoe\nsize 3x3\nmap\n...\n..X\n...\n");
}

TEST(a_kind_that_the_level_defines_is_a_brush) {
    run_shell(NULL,
              "(gridwit print stealth watchman | sed 's/^kind .*/kind coward/';"
              "printf 'type stealth\\nmap\\n@...$\\n.....\\nE....\\n') > %s/e.map",
              scratch_folder());
    tmux_start("gridwit edit e.map");
    wait_for("ghost: won");
    tmux_keys("[ Enter Right Enter Right Enter BSpace c");
    wait_for("Saved");
    expect_file("e.map | grep ^guard", "guard coward 2,1 3,1\n");
}

TEST(the_guard_that_a_new_level_comes_with_stays_until_he_is_erased) {
    tmux_start("gridwit edit f.map --type stealth --size 7x3");
    wait_for("ghost: ");
    tmux_keys("Left [ Enter c");
    wait_for("Saved");
    expect_file("f.map | grep -c ^guard", "2\n");
    tmux_keys("u Right Up BSpace");
    wait_for("at 3,0");
    tmux_keys("c");
    wait_for("Saved");
    expect_file("f.map | grep -c ^guard", "0\n");
}

TEST(the_launcher_edits_a_copy_and_then_offers_it) {
    tmux_start("gridwit");
    wait_for("q quit");
    tmux_keys("e");
    wait_for("EDIT  my-");
    tmux_keys("c");
    wait_for("Saved as");
    tmux_keys("q");
    wait_for("your own level");
    wait_for("Garden (copy)");
}

TEST(it_says_how_to_paint_and_its_help_fits_the_least_screen) {
    tmux_start("gridwit edit least.map --type lab");
    tmux_click(tmux_find("Enter paint"));
    wait_for("not saved");
    tmux_resize(60, 18);
    wait_until_gone("v watch");
    tmux_keys("?");
    wait_for("save; leave");
}

TEST(a_block_that_is_indented_by_tabs_is_listed_with_spaces) {
    scratch_file("tabs.map", "type stealth\nkind x\n\tlike dog\nend\nmap\n@$E\n");
    tmux_start("gridwit edit tabs.map");
    wait_for("ghost: won");
    tmux_keys("Tab");
    wait_for("  like dog");
}

TEST(a_tier_can_be_set) {
    scratch_file("tier.map", "type snake\nname A\nhint B\nsize 6x6\n");
    tmux_start("gridwit edit tier.map");
    wait_for("EDIT");
    tmux_keys("Tab");
    Point offer = tmux_find("+ tier");
    tmux_click(offer);
    tmux_keys("Enter H a r d Enter");
    wait_for("tier Hard");
    tmux_keys("c");
    wait_for("Saved");
    expect_file("tier.map | grep ^tier", "tier Hard\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_new_level_is_drawn_tried_played_and_saved),
        terminal_test(a_file_that_changed_meanwhile_is_not_overwritten_unasked),
        terminal_test(work_that_a_signal_interrupts_is_kept_beside_the_file),
        terminal_test(a_save_that_fails_asks_for_another_place),
        terminal_test(interrupted_work_goes_elsewhere_if_it_cannot_go_beside_the_file),
        terminal_test(an_empty_file_is_a_new_one_and_the_right_button_rubs_out),
        terminal_test(a_kind_that_the_level_defines_is_a_brush),
        terminal_test(the_guard_that_a_new_level_comes_with_stays_until_he_is_erased),
        terminal_test(the_launcher_edits_a_copy_and_then_offers_it),
        terminal_test(a_block_that_is_indented_by_tabs_is_listed_with_spaces),
        terminal_test(it_says_how_to_paint_and_its_help_fits_the_least_screen),
        terminal_test(a_tier_can_be_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
