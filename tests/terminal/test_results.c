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

// One creep cannot take twenty lives, so the level is won with no tower.
TEST(the_last_level_has_a_finale_that_leads_on) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("defense"));
    const char *last = shelf->levels[shelf->level_count - 1].name;
    run_shell(NULL,
              "cd %s; mkdir -p .local/state/gridwit; printf 'gridwit scores 2\\n"
              "defense alone won 1 %s | scoring 1 medals par\\n' > .local/state/gridwit/scores-2",
              scratch_folder(), last);
    tmux_start("gridwit defense %s --wave 'fast 1' --lives 20", last);
    wait_for("20 lives");
    tmux_keys("g + + + + + +");
    wait_for("Enter finale");
    tmux_keys(", ."); // a paused game's card is not deaf to Enter at first
    wait_for("PAUSED");
    wait_for("Enter finale");
    tmux_keys("Enter");
    wait_for("You have won the last level!");
    wait_for(
        text_of("1 of %d levels, 1 of %d medals", shelf->level_count, 3 * shelf->level_count).text);
    tmux_click(tmux_find("A run: ever harder"));
    wait_for("shown winnable");
    tmux_keys("Enter");
    wait_for("Siege 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_perfect_game_earns_three_new_medals_at_any_size),
        terminal_test(a_slower_game_is_told_by_how_much_it_missed_par),
        terminal_test(an_undo_costs_only_par),
        terminal_test(a_hint_costs_every_medal),
        terminal_test(leaving_at_once_loses_no_medal),
        terminal_test(the_last_level_has_a_finale_that_leads_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
