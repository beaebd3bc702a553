#include <ctype.h>
#include <string.h>

#include "engine/catalog.h"
#include "support/tmux.h"
#include "ui/library.h"

static void wait_for_title(const Game *game) {
    char title[40] = "";
    for (const char *letter = game->title; *letter; letter++)
        text_append(title, sizeof title, "%c", toupper((unsigned char)*letter));
    wait_for(title);
}

// From the launcher through every game, its paths, its help and its x-ray, and back.
static void tour(const char *environment, bool ascii) {
    tmux_start("%s gridwit --seed 1", environment);
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        wait_for("games that show what they think");
        tmux_keys("Enter");
        wait_for_title(shelf->game);
        tmux_keys(shelf->game->keep_plan ? "Tab Tab" : "Tab"); // a puzzle asks first
        wait_for("aths");
        wait_for("Tab play");
        tmux_keys("?");
        wait_for("Esc close");
        tmux_keys("q");
        wait_for("q back");
        for (const char *byte = tmux_screen(); ascii && *byte; byte++)
            assert_in_range((unsigned char)*byte, '\n', '~');
        tmux_keys("q j");
    }
    tmux_keys("q");
    wait_for("exit status 0");
}

TEST(every_game_opens_from_the_launcher_and_leads_back) {
    tour("", false);
}

TEST(likewise_on_xterm_without_colour) {
    tour("TERM=xterm-256color NO_COLOR=1", false);
}

TEST(likewise_on_the_linux_console) {
    // The console's mouse library, which ncurses loads, leaks a few bytes of its own.
    tour("TERM=linux ASAN_OPTIONS=detect_leaks=0", false);
}

TEST(likewise_on_a_vt100_in_the_c_locale) {
    tour("TERM=vt100 LANG=C", true);
}

TEST(the_chosen_level_brain_and_opponent_are_the_ones_played) {
    tmux_start("gridwit");
    wait_for("q quit");
    tmux_keys("Left b");
    wait_for("brain bfs");
    tmux_keys("Tab");
    wait_for("auto bfs");
    tmux_keys("q");
    wait_for("q quit");
    tmux_click(tmux_find("Tic-tac-toe"));
    wait_for("m opponent");
    const Setting *opponent = library_main_choice(catalog_find_game("tictactoe"));
    for (int press = 0; !strstr(tmux_screen(), "m opponent random"); press++) {
        assert_in_range(press, 0, word_count_choices(opponent->choices));
        Text before = text_of("%.24s", strstr(wait_for("m opponent"), "m opponent"));
        tmux_keys("m");
        wait_until_gone(before.text);
    }
    tmux_click(tmux_find("Enter play"));
    wait_for("O random");
}

TEST(progress_and_the_users_levels_appear_and_a_broken_one_shows_its_error) {
    run_shell(NULL, "cd %s; mkdir -p .local/share/gridwit/maps .local/state/gridwit",
              scratch_folder());
    scratch_file(".local/share/gridwit/maps/a.map", "type snake\nname My Garden\nsize 6x6\n");
    scratch_file(".local/share/gridwit/maps/b.map", "type snake\nsize 6x6\nlength many\n");
    scratch_file(".local/state/gridwit/scores", "gridwit scores 1\nsnake alone won 30 garden\n");
    tmux_start("gridwit");
    wait_for("level 2 of");
    tmux_keys("Left");
    wait_for("best 30, won");
    assert_int_equal(tmux_find("1/").y, tmux_find("Snake").y);
    tmux_keys("Left Left");
    wait_for("b.map:3:8: length must be");
    tmux_keys("Enter Left");
    wait_for("My Garden");
    tmux_keys("Enter");
    wait_for("SNAKE  My Garden");
}

TEST(a_best_under_an_older_scoring_is_kept_and_not_compared) {
    run_shell(NULL, "mkdir -p %s/.local/state/gridwit", scratch_folder());
    scratch_file(".local/state/gridwit/scores",
                 "gridwit scores 1\nlemmings assisted won 9806 quarry\n");
    tmux_start("gridwit lemmings quarry --seed 1 --auto --at 9999");
    wait_for("WON");
    assert_null(strstr(tmux_screen(), "best"));
    const char *scores;
    run_shell(&scores, "cat %s/.local/state/gridwit/scores-2", scratch_folder());
    assert_contains(scores, " won 9806 quarry | scoring 1\n");
    assert_contains(scores, " quarry | scoring 3");
}

TEST(a_damaged_score_file_is_reported_and_play_goes_on) {
    run_shell(NULL, "mkdir -p %s/.local/state/gridwit", scratch_folder());
    scratch_file(".local/state/gridwit/scores-2", "gridwit scores 2\nrubbish\n");
    tmux_start("gridwit");
    wait_for("Scores are not being saved");
    tmux_keys("Enter");
    wait_for("SNAKE");
    tmux_keys("q q");
    wait_for("damaged at line 2");
    wait_for("exit status 0");
}

TEST(help_opens_on_the_launchers_own_keys) {
    tmux_start("gridwit");
    wait_for("games that show what they think");
    tmux_keys("?");
    wait_for("the lessons; the editor");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(every_game_opens_from_the_launcher_and_leads_back),
        terminal_test(likewise_on_xterm_without_colour),
        terminal_test(likewise_on_the_linux_console),
        terminal_test(likewise_on_a_vt100_in_the_c_locale),
        terminal_test(the_chosen_level_brain_and_opponent_are_the_ones_played),
        terminal_test(progress_and_the_users_levels_appear_and_a_broken_one_shows_its_error),
        terminal_test(a_best_under_an_older_scoring_is_kept_and_not_compared),
        terminal_test(a_damaged_score_file_is_reported_and_play_goes_on),
        terminal_test(help_opens_on_the_launchers_own_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
