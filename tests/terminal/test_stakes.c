// What help costs, and that the player hears of it first.
#include <string.h>

#include "support/tmux.h"

// The snake never turns, so one key wins.
#define CORRIDOR                                                                                   \
    "type snake\nname Corridor\nlength 1\ngoal 2\nmap\n########\n#@.....#\n########\n########\n"
#define DUEL_OF_WITS "gridwit tictactoe classic --seed 1"

static const char *read_scores(void) {
    const char *scores;
    run_shell(&scores, "cat %s/.local/state/gridwit/scores-2", scratch_folder());
    return scores;
}

static void make_first_move(void) {
    wait_for("quit");
    tmux_keys("Enter");
    wait_for("O's ");
}

TEST(each_kind_of_help_asks_first_and_can_be_declined) {
    static const char *const keys[] = {"Tab", "i", "p", "o", "x", "m"};
    tmux_start(DUEL_OF_WITS);
    make_first_move();
    for (int index = 0; index < COUNT_OF(keys); index++) {
        tmux_keys(keys[index]);
        wait_for(text_of("no medals. Press %s again", keys[index]).text);
        tmux_keys("Left");
        wait_until_gone("again");
        assert_null(strstr(tmux_screen(), "assisted"));
    }
    tmux_keys("i i");
    wait_for("assisted  Tab");
    tmux_keys("x"); // it has been said once
    wait_for("X-RAY");
}

TEST(one_who_came_to_watch_is_not_asked) {
    tmux_start("gridwit snake open --seed 1");
    wait_for("*costs medals  Tab auto*");
    wait_for("paths*");
    tmux_keys("o"); // it has no button to carry a star
    wait_for("again");
    tmux_keys("r");
    wait_until_gone("again");
    tmux_keys("p");
    wait_for("assisted  Tab");
    tmux_keys("r");
    wait_for("so that this game counts");
    wait_until_gone("assisted");
    tmux_keys("Tab");
    wait_for("Tab play");
}

TEST(undo_asks_once_and_costs_only_par) {
    tmux_start(DUEL_OF_WITS);
    make_first_move();
    tmux_keys("u");
    wait_for("costs the par medal");
    tmux_keys("u");
    wait_for("took back");
    make_first_move();
    tmux_keys("u");
    wait_until_gone("O's ");
    assert_null(strstr(tmux_screen(), "assisted"));
}

TEST(a_win_after_going_back_has_no_medal_for_par) {
    scratch_file("corridor.map", CORRIDOR);
    tmux_start("gridwit corridor.map --seed 1");
    wait_for("Corridor");
    tmux_keys("Right Space");
    wait_for("PAUSED");
    tmux_keys("u u");
    wait_for("took back");
    tmux_keys("Right");
    wait_for("WON");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_contains(read_scores(), "snake alone won 2 ");
    assert_null(strstr(read_scores(), "par"));
}

TEST(a_plan_left_on_show_after_a_loss_is_asked_about_before_going_back) {
    tmux_start("gridwit snake --size 6x6 --seed 1");
    wait_for("quit");
    tmux_keys("Up");
    wait_for("LOST");
    wait_for("undo (no par medal)");
    tmux_keys("p u");
    wait_for("no medals. Press u again");
    tmux_keys("u");
    wait_for("assisted  Tab");
}

TEST(the_autopilots_plan_stays_assisted_through_a_restart) {
    tmux_start("gridwit lemmings dig --at 3 --seed 1");
    wait_for("assisted  Tab");
    tmux_keys("r");
    wait_for("plan is kept, and is still assisted");
    tmux_keys("R");
    wait_for("Press R again");
    tmux_keys("R");
    wait_for("had help with this puzzle");
    wait_for("assisted  Tab");
}

TEST(another_opponent_outlasts_a_restart_and_so_is_asked_about_at_once) {
    tmux_start(DUEL_OF_WITS);
    wait_for("view thoughts*");
    tmux_keys("m");
    wait_for("no medals. Press m again");
}

TEST(a_puzzle_asks_from_the_first_key_and_stays_assisted) {
    tmux_start("gridwit tictactoe lesson --seed 1");
    wait_for("quit");
    tmux_keys("f");
    wait_for("will stay assisted: no medals. Press f again");
    tmux_keys("f f r");
    wait_for("so it is still assisted");
    tmux_keys("Right Down Enter");
    wait_for("O's ");
    tmux_keys("Up Enter");
    wait_for("no medals with help");
}

TEST(a_house_with_fixed_starts_is_a_puzzle) {
    tmux_start("gridwit stealth nave --seed 1");
    wait_for("turn 0");
    tmux_keys("Tab");
    wait_for("will stay assisted: no medals. Press Tab again");
}

TEST(the_answer_to_a_lost_puzzle_has_the_same_price) {
    scratch_file("one.map", "type tictactoe\nwithin 1\nmap\nXX.\nO..\nO..\n");
    tmux_start("gridwit one.map --seed 1");
    wait_for("Enter X on b2");
    tmux_keys("Enter");
    wait_for("press f");
    tmux_keys("f");
    wait_for("Press f again");
    tmux_keys("f");
    wait_for("was right");
    tmux_keys("R");
    wait_for("so it is still assisted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(each_kind_of_help_asks_first_and_can_be_declined),
        terminal_test(one_who_came_to_watch_is_not_asked),
        terminal_test(undo_asks_once_and_costs_only_par),
        terminal_test(a_win_after_going_back_has_no_medal_for_par),
        terminal_test(a_plan_left_on_show_after_a_loss_is_asked_about_before_going_back),
        terminal_test(the_autopilots_plan_stays_assisted_through_a_restart),
        terminal_test(another_opponent_outlasts_a_restart_and_so_is_asked_about_at_once),
        terminal_test(a_puzzle_asks_from_the_first_key_and_stays_assisted),
        terminal_test(a_house_with_fixed_starts_is_a_puzzle),
        terminal_test(the_answer_to_a_lost_puzzle_has_the_same_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
