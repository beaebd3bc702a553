// Runs through a real terminal: the terms, the shop, saving, and the end.
#include <string.h>

#include "support/tmux.h"

static void start(const char *command) {
    tmux_start("%s", command);
    wait_for("until you lose");
    wait_for("shown winnable");
    tmux_keys("Enter");
}

static void expect_in_state(const char *files, const char *part) {
    const char *text;
    run_shell(&text, "cat %s/.local/state/gridwit/%s", scratch_folder(), files);
    assert_contains(text, part);
}

// A fresh card is deaf to Enter for a moment; one that has been put away is not.
static void leave_card(void) {
    wait_for("Esc look");
    tmux_keys("Escape");
    wait_until_gone("Esc look");
    tmux_keys("Enter");
}

static void reach_the_shop(void) {
    wait_for("House 1");
    tmux_keys("Tab");
    wait_for("whole run assisted. Press Tab again");
    tmux_keys("Tab + + + + + + + +");
    leave_card();
    wait_for("1 house cleared");
}

TEST(a_run_has_no_way_back_and_no_way_round) {
    start("gridwit run stealth --seed 1");
    wait_for("turn 0");
    tmux_keys(". u");
    wait_for("A run never goes back");
    tmux_keys("r");
    wait_for("no second tries");
    tmux_keys(",");
    wait_for("A run never goes back");
    tmux_keys("R");
    wait_for("no second tries");
    tmux_keys("n");
    wait_for("the only way on is to win");
    wait_for("turn 1");
}

TEST(the_shop_sells_by_key_and_by_click_and_help_marks_the_whole_run) {
    start("gridwit run stealth --seed 1");
    reach_the_shop();
    expect_in_state("scores-2", "stealth assisted won 1 run |");
    wait_for("▸ n On to house 2");
    assert_int_equal(tmux_find("    loot\n").y + 1, tmux_find("1 bandage").y);
    tmux_keys("2");
    wait_for("Bought stones +2 for 10 loot.");
    wait_for("Enter go on");
    wait_for("stones 5");
    tmux_keys("u");
    wait_for("stones 3");
    tmux_keys("2 2 2 2 2 2 2 2 2");
    wait_for("too dear");
    tmux_keys("u");
    wait_for("stones 3");
    tmux_click(tmux_find("stones +2"));
    wait_for("stones 5");
    tmux_click(tmux_find("On to house 2"));
    wait_for("House 2");
    wait_for("stones 5");
    wait_for("assisted");
}

TEST(a_run_is_continued_from_the_shop_and_from_mid_stage) {
    start("gridwit run stealth --seed 1 --fog on; gridwit; gridwit");
    reach_the_shop();
    tmux_keys("2 q");
    wait_for("Continue");
    tmux_keys("Enter");
    leave_card();
    wait_for("1 house cleared");
    wait_for("stones 5");
    wait_for("fog on");
    tmux_keys("n");
    wait_for("House 2");
    tmux_keys(". . q");
    wait_for("Continue");
    tmux_keys("q");
    wait_until_gone("House 2");
    wait_for("Continue");
    tmux_keys("Enter");
    wait_for("turn 2");
    wait_for("stones 5");
    tmux_keys("u");
    wait_for("A run never goes back");
}

TEST(a_loss_ends_the_days_run_and_leaves_nothing_to_continue) {
    start("gridwit run defense --daily --lives 1");
    wait_for("Siege 1");
    tmux_keys("g + + + + + +");
    leave_card();
    wait_for("The run ends at siege 1");
    wait_for("The day's run");
    expect_in_state("scores-2", "defense alone played 0 run --lives 1 |");
    expect_in_state("scores-2", "defense alone played 0 run 2");
    tmux_keys("Enter");
    wait_for("until you lose");
    wait_for("lives 1");
    assert_null(strstr(tmux_screen(), "The day's run"));
    tmux_keys("q");
    wait_for("exit status 0");
    assert_int_not_equal(run_shell(NULL, "grep -rq '^run ' %s/.local", scratch_folder()), 0);
}

TEST(giving_up_takes_two_presses) {
    start("gridwit run lemmings --seed 4");
    wait_for("Cave 1");
    tmux_keys("Space g");
    wait_for("That can end the run. Press g again");
    tmux_keys("g");
    wait_for("LOST");
}

TEST(an_idle_stage_drops_to_normal_speed) {
    start("gridwit run lemmings --seed 4");
    wait_for("Cave 1");
    tmux_keys("Space + + + + + + + +");
    wait_for("going nowhere");
    wait_for("+ faster");
}

TEST(a_kill_in_the_shop_loses_no_purchase) {
    start("sh -c 'echo $$ > pid; exec gridwit run stealth --seed 1'; stty sane; gridwit");
    reach_the_shop();
    tmux_keys("2");
    assert_int_equal(run_shell(NULL,
                               "cd %s; for try in $(seq 200); do grep -qs 'has stones 5' "
                               ".local/state/gridwit/saved/*.game && break; sleep 0.05; done; "
                               "kill -9 $(cat pid)",
                               scratch_folder()),
                     0);
    wait_for("Enter continue");
    tmux_keys("Enter");
    leave_card();
    wait_for("1 house cleared");
    wait_for("stones 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_run_has_no_way_back_and_no_way_round),
        terminal_test(the_shop_sells_by_key_and_by_click_and_help_marks_the_whole_run),
        terminal_test(a_run_is_continued_from_the_shop_and_from_mid_stage),
        terminal_test(a_loss_ends_the_days_run_and_leaves_nothing_to_continue),
        terminal_test(giving_up_takes_two_presses),
        terminal_test(an_idle_stage_drops_to_normal_speed),
        terminal_test(a_kill_in_the_shop_loses_no_purchase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
