// The result card, par, medals and the finale, through a real terminal.
#include <string.h>

#include "engine/catalog.h"
#include "support/tmux.h"

// Two steps east take the loot and leave.
#define HALL "type stealth\nname Hall\nmap\n#####\n#@$E#\n#####\n"

static const char *scores(void) {
    const char *text;
    run_shell(&text, "cat %s/.local/state/gridwit/scores-2", scratch_folder());
    return text;
}

static void enter_hall(void) {
    scratch_file("hall.map", HALL);
    tmux_start("gridwit hall.map --seed 1");
    wait_for("turn 0");
}

TEST(a_perfect_game_earns_three_new_medals_at_any_size) {
    enter_hall();
    tmux_keys("Right Right");
    wait_for("● par     new");
    wait_for("1 loot at 100");
    assert_contains(scores(), "medals unseen,gentle,par");
    tmux_resize(60, 18);
    wait_until_gone("q quit");
    wait_for("● par     new");
    wait_for("Enter next level");
    tmux_keys("Escape");
    wait_until_gone("WON");
}

TEST(a_slower_game_is_told_by_how_much_it_missed_par) {
    enter_hall();
    tmux_keys(". . . Right Right");
    wait_for("3 points short");
    wait_for("● unseen  new");
    assert_null(strstr(scores(), "par"));
}

TEST(an_undo_costs_only_par) {
    enter_hall();
    tmux_keys("Right u");
    wait_for("costs the par medal");
    tmux_keys("u");
    wait_for("turn 0");
    tmux_keys("Right Right");
    wait_for("lost by going back");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_contains(scores(), "stealth alone won");
    assert_contains(scores(), "medals unseen,gentle\n");
}

TEST(a_hint_costs_every_medal) {
    enter_hall();
    tmux_keys("i");
    wait_for("assisted: no medals");
    tmux_keys("i");
    wait_until_gone("Press i again");
    tmux_keys("Right Right");
    wait_for("no medals with help");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_null(strstr(scores(), "medals"));
}

TEST(leaving_at_once_loses_no_medal) {
    enter_hall();
    tmux_keys("Right Right q");
    wait_for("exit status 0");
    assert_contains(scores(), "medals unseen,gentle,par");
}

// From the top left corner, where a long step always ends.
static void mark(const char *square) {
    tmux_keys("S-Up S-Up S-Left S-Left");
    wait_for("Enter X on a1");
    for (char column = 'a'; column < square[0]; column++)
        tmux_keys("Right");
    for (char row = '1'; row < square[1]; row++)
        tmux_keys("Down");
    tmux_keys("Enter");
}

static void play_puzzle(const char *const *squares) {
    for (int moves_left = 6; *squares; squares++, moves_left--) {
        wait_for(text_of("%d move%s left", moves_left, text_plural(moves_left)).text);
        mark(*squares);
    }
    wait_for("WON");
}

TEST(the_last_level_has_a_finale_that_leads_on) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("tictactoe"));
    tmux_start("gridwit tictactoe win-in-6 --seed 1");
    play_puzzle((const char *const[]){"f5", "g6", "c5", "c2", "c4", "c6", NULL});
    wait_for("Enter finale");
    tmux_keys(", ."); // a paused game's card is not deaf to Enter at first
    wait_for("PAUSED");
    wait_for("Enter finale");
    tmux_keys("Enter");
    wait_for("You have won the last level!");
    wait_for(text_of("1 of %d levels", shelf->level_count).text);
    tmux_click(tmux_find("Medals left to win, from First win"));
    wait_for("O easy");
}

TEST(a_weaker_rival_earns_neither_the_level_nor_the_finale) {
    tmux_start("gridwit tictactoe win-in-6 --opponent random --seed 1");
    play_puzzle((const char *const[]){"f5", "h5", NULL});
    wait_for("Enter next level");
    wait_for("With these settings");
}

TEST(beating_yourself_wins_no_level) {
    tmux_start("gridwit tictactoe lesson --seed 1 --opponent human; gridwit");
    wait_for("Enter X on");
    tmux_keys("Right Down Enter Up Enter Left Enter");
    wait_for("PLAYER 1 WINS");
    tmux_keys("q");
    tmux_click(tmux_find("Tic-tac-toe"));
    tmux_keys("c");
    wait_for(
        text_of(" 0 of %d won", catalog_shelf(catalog_find_game("tictactoe"))->level_count).text);
}

TEST(the_card_leaves_the_learners_beads_in_sight) {
    tmux_start("gridwit tictactoe matchboxes --seed 1");
    wait_for("quit");
    tmux_keys("Tab + + + + Space");
    wait_for("PAUSED");
    tmux_keys(". . . . . . . . .");
    wait_for("Esc look");
    tmux_keys("Tab");
    wait_for("Tab auto");
    assert_true(tmux_find("Esc look").x < tmux_find("X's box").x);
    wait_for("Last time it lost: -1 each");
}

TEST(a_score_of_one_part_is_not_said_twice) {
    tmux_start("gridwit lemmings dig --seed 1");
    wait_for("Enter dig");
    tmux_keys("Enter + + + + + +");
    wait_for("10 of 10 are home.");
    wait_for("Esc look");
    assert_null(strstr(tmux_screen(), "10 of 10 home"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_perfect_game_earns_three_new_medals_at_any_size),
        terminal_test(a_slower_game_is_told_by_how_much_it_missed_par),
        terminal_test(an_undo_costs_only_par),
        terminal_test(a_hint_costs_every_medal),
        terminal_test(leaving_at_once_loses_no_medal),
        terminal_test(the_last_level_has_a_finale_that_leads_on),
        terminal_test(a_weaker_rival_earns_neither_the_level_nor_the_finale),
        terminal_test(beating_yourself_wins_no_level),
        terminal_test(the_card_leaves_the_learners_beads_in_sight),
        terminal_test(a_score_of_one_part_is_not_said_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
