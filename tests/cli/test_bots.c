// Bots from the command line: the starters, forfeits, the grader and the screen.
#include <string.h>

#include "engine/catalog.h"
#include "support/tmux.h"

#define EACH_TURN(reply) "exec:while read -r line; do " reply "; done"
#define SHELL_STARTER "'exec:sh bots/tictactoe.sh'"

static const char *output;

static long count_from(const char *command) {
    run_shell(&output, "%s", command);
    return strtol(output, NULL, 10);
}

static void skip_without_python(void) {
    if (run_shell(NULL, "python3 -c 'tuple[int, int]'") != 0)
        skip();
}

static void expect_wins(const Game *game, const char *bot) {
    run_shell(&output,
              "gridwit sim %s --brain %s --seed 1 --json --move-time 60000 %s | grep -c '\"won\"'",
              game->name, bot, game->seating ? "--opponent random --games 10" : "");
    if (strtol(output, NULL, 10) < (game->seating ? 8 : 1))
        fail_msg("%s won %s", bot, output);
}

TEST(each_game_has_a_starter_that_wins_and_says_why) {
    expect_wins(catalog_find_game("tictactoe"), SHELL_STARTER);
    skip_without_python();
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        char bot[100];
        snprintf(bot, sizeof bot, "'exec:python3 bots/%s.py'", shelf->game->name);
        expect_wins(shelf->game, bot);
        run_shell(&output, "gridwit render %s --brain %s --layers pf --seed 1 --screen 120x36",
                  shelf->game->name, bot);
        assert_true(strstr(output, "bot's path") || strstr(output, "bot's field"));
        assert_non_null(strchr(strstr(output, " Next "), ':'));
    }
}

TEST(the_first_bot_in_the_docs_draws_its_path) {
    skip_without_python();
    run_shell(&output,
              "awk '/^```/ { on = /python/; next } on' docs/bots.md > %s/bot.py; cd %s;"
              "gridwit render snake --brain 'exec:python3 bot.py' --at 50 --seed 1",
              scratch_folder(), scratch_folder());
    assert_contains(output, "bot's path");
    assert_contains(output, "steps to go");
    assert_contains(output, "auto bot.py");
}

TEST(a_forfeit_gives_its_cause_in_words_json_and_pictures) {
    static const char bot[] = "'exec:printf \"it \\033[2Jbroke\" >&2; exit 3'";
    const char *log = scratch_file("log", "kept\n");
    assert_int_equal(run_shell(&output, "gridwit sim snake --brain %s --bot-log %s", bot, log), 0);
    assert_contains(output, "forfeit after 0 ticks");
    assert_contains(output, "It exited with status 3\n  | it ?[2Jbroke\n");
    run_shell(&output, "cat %s", log);
    assert_string_equal(output, "kept\nit \033[2Jbroke");
    run_shell(&output, "gridwit sim snake --brain %s --json", bot);
    assert_contains(output, "\"result\":\"forfeit\",\"cause\":\"exited with status 3\","
                            "\"stderr\":[\"it ?[2Jbroke\"]");
    run_shell(&output, "gridwit sim tictactoe --opponent %s --json", bot);
    assert_contains(output, "\"result\":\"won\",\"opponent_cause\":\"exited with status 3\"");
    assert_contains(output, "\"opponent\":\"exec:printf");
    run_shell(&output, "gridwit render snake --brain %s", bot);
    assert_contains(output, " FORFEIT ");
    assert_null(strchr(output, '\033'));
    run_shell(&output, "gridwit render snake open --brain safe --brain 'exec:seq 7001 7009 >&2'");
    assert_contains(output, "7009");
    run_shell(&output, "gridwit render tictactoe --opponent %s --opponent master --at 9", bot);
    assert_contains(output, "opponent printf wins the race");
}

TEST(a_bot_that_gets_nowhere_comes_to_an_end_in_every_game) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        run_shell(&output,
                  "gridwit sim %s --brain '" EACH_TURN("echo wait 99") "' --max-ticks 99999",
                  shelf->game->name);
        assert_contains(output, " after ");
        assert_null(strstr(output, "after 99999 ticks"));
    }
    run_shell(&output, "gridwit sim lab --size 2x2 --brain '" EACH_TURN("echo recall") "'");
    assert_contains(output, "without letting a tick pass");
}

TEST(only_the_command_line_starts_a_program) {
    static const char *const files[] = {
        "type tictactoe\nsize 3x3\nopponent exec:touch started\n",
        "type snake\nsize 8x8\nbrain exec:touch started\n",
    };
    for (int index = 0; index < COUNT_OF(files); index++) {
        scratch_file("level.map", files[index]);
        assert_int_equal(run_shell(NULL,
                                   "cd %s; gridwit sim level.map || gridwit check level.map ||"
                                   "gridwit render level.map --at 5",
                                   scratch_folder()),
                         2);
    }
    run_shell(&output,
              "sed 's/^brain .*/brain exec:touch started/' lessons/01-* > %s/a.lesson;"
              "cd %s; gridwit tour a.lesson",
              scratch_folder(), scratch_folder());
    assert_contains(output, "exec:touch");
    assert_int_equal(run_shell(NULL, "test -e %s/started", scratch_folder()), 1);
    run_shell(NULL, "cd %s; gridwit sim tictactoe --opponent 'exec:touch started'",
              scratch_folder());
    assert_int_equal(run_shell(NULL, "test -e %s/started", scratch_folder()), 0);
}

TEST(mistakes_in_naming_a_bot_are_explained) {
    static const char *const cases[][2] = {
        {"snake --brain exec:", "needs a command"},
        {"snake --brain bot.py", "'exec:COMMAND' for a bot"},
        {"snake --opponent exec:true", "a game for one"},
        {"snake --brain exec:true --move-time 0", "--move-time must be"},
        {"snake --brain exec:true --bot-log /", "cannot write /"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(run_shell(&output, "gridwit sim %s", cases[index][0]), 2);
        assert_contains(output, cases[index][1]);
    }
}

TEST(thirty_bots_are_ranked_though_most_are_broken) {
    run_shell(&output, "gridwit sim lab all --jobs 3 $(seq -f --brain=exec:none%%g 28) "
                       "--brain '" EACH_TURN(
                           "echo give-up") "' --brain astar | sed -n '/^rank/,$p' | tr -s ' '");
    assert_contains(output, "\n 1 astar 100.0% 61.0-100.0 6 0 0 0 0 ");
    assert_contains(output, "\n 2 exec:while ");
    assert_contains(output, "\n 3 exec:none28 0.0% 0.0-39.0 0 0 0 0 6 ");
    assert_contains(output, "exec:none7 forfeited 6 games; in the first it exited with status 127");
}

#define LEAGUE "gridwit sim tictactoe --brain exec:true --brain master --brain alphabeta --games 2"

TEST(in_a_game_of_two_each_pair_meets_in_both_seats) {
    run_shell(&output, LEAGUE " | tr -s ' '");
    assert_contains(output, "\n 1 alphabeta 75.0% 40.9-92.9 4 4 0 0 0\n 1 master 75.0% ");
    assert_contains(output, "\n 3 exec:true 0.0% 0.0-32.4 0 0 0 0 8\n");
    assert_int_equal(
        count_from(LEAGUE " --json | sed 's/\"seed.*\"opponent\"//' | sort -u | wc -l"), 6);
    assert_int_equal(count_from(LEAGUE " --json --opponent random | wc -l"), 6);
}

TEST(the_screen_stays_live_while_a_bot_thinks_and_leaves_no_process) {
    tmux_start(
        "gridwit snake --auto --move-time 600000 --brain 'exec:echo $$ > pid; exec sleep 600'");
    wait_for("The bot is thinking.");
    tmux_keys("?");
    wait_for("Keys");
    tmux_keys("Escape");
    wait_for("The bot is thinking.");
    assert_int_equal(run_shell(NULL, "cd %s; until [ -s pid ]; do :; done; kill -0 $(cat pid)",
                               scratch_folder()),
                     0);
    tmux_keys("q");
    wait_for("exit status 0");
    assert_int_not_equal(run_shell(NULL, "kill -0 $(cat %s/pid)", scratch_folder()), 0);
}

TEST(a_rewind_gives_a_bot_another_chance) {
    scratch_file("once.sh",
                 "[ -e tried ] && exec sleep 600; touch tried; read -r line; echo east\n");
    tmux_start("gridwit snake --auto --move-time 600000 --brain 'exec:sh once.sh'");
    wait_for("FORFEIT");
    tmux_keys(",");
    wait_for("The bot is thinking.");
    wait_until_gone("FORFEIT");
}

TEST(a_game_against_a_bot_records_no_score) {
    const char *level = scratch_file("row.map", "type tictactoe\nmap\nXX.\nOO.\n...\n");
    tmux_start("gridwit %s --opponent exec:true", level);
    wait_for("O true");
    tmux_keys("m");
    wait_for("the bot that the command line named");
    tmux_keys("Up Right Enter");
    wait_for("WON");
    assert_int_not_equal(run_shell(NULL, "grep -r row.map %s/.local", scratch_folder()), 0);
    tmux_stop(NULL);
    tmux_start("gridwit row.map");
    wait_for("O master");
    tmux_keys("Up Right Enter");
    wait_for("WON");
    assert_int_equal(run_shell(NULL, "grep -r row.map %s/.local", scratch_folder()), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_a_starter_that_wins_and_says_why),
        cmocka_unit_test(the_first_bot_in_the_docs_draws_its_path),
        cmocka_unit_test(a_forfeit_gives_its_cause_in_words_json_and_pictures),
        cmocka_unit_test(a_bot_that_gets_nowhere_comes_to_an_end_in_every_game),
        cmocka_unit_test(only_the_command_line_starts_a_program),
        cmocka_unit_test(mistakes_in_naming_a_bot_are_explained),
        cmocka_unit_test(thirty_bots_are_ranked_though_most_are_broken),
        cmocka_unit_test(in_a_game_of_two_each_pair_meets_in_both_seats),
        terminal_test(the_screen_stays_live_while_a_bot_thinks_and_leaves_no_process),
        terminal_test(a_rewind_gives_a_bot_another_chance),
        terminal_test(a_game_against_a_bot_records_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
