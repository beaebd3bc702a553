// Leaving a game, by any means, and coming back to it.
#include <string.h>

#include "engine/record/game_writer.h"
#include "support/tmux.h"

// The snake never turns, so one key wins.
#define CORRIDOR                                                                                   \
    "type snake\nname Corridor\nlength 1\ngoal 2\nmap\n########\n#@.....#\n########\n########\n"
#define WITH_PID "sh -c 'echo $$ > pid; exec gridwit stealth gallery --seed 1'"
#define SAVED ".local/state/gridwit/saved"

static const char *in_home(const char *command) {
    const char *output;
    run_shell(&output, "cd %s; %s", scratch_folder(), command);
    return output;
}

static void wait_for_file(const char *line) {
    assert_int_equal(run_shell(NULL,
                               "cd %s; for try in $(seq 600); do grep -qs '%s' " SAVED
                               "/*.game && exit; sleep 0.05; done; exit 1",
                               scratch_folder(), line),
                     0);
}

static void wait_turns(int turns) {
    wait_for("turn 0");
    for (int turn = 1; turn <= turns; turn++) {
        tmux_keys(".");
        wait_for(text_of("turn %d", turn).text);
    }
}

static void continue_at(const char *place) {
    wait_for("Enter continue");
    tmux_keys("Enter");
    wait_for("q back");
    wait_for(place);
}

TEST(a_game_comes_back_with_its_history_and_its_mark) {
    tmux_start("gridwit stealth gallery --seed 1; gridwit");
    wait_turns(3);
    tmux_keys("u u");
    wait_for("took back");
    tmux_keys("q");
    wait_for("tick 2 of");
    continue_at("turn 2");
    wait_for("took back");
    tmux_keys("u u");
    wait_for("turn 0");
    assert_string_equal(in_home("ls " SAVED), "stealth-1.game\n");
}

TEST(a_continued_game_earns_its_score_keeps_its_replay_and_is_cleared) {
    scratch_file("corridor.map", CORRIDOR);
    tmux_start("gridwit corridor.map --seed 1; cd /; gridwit");
    wait_for("Corridor");
    tmux_keys("Right Space");
    wait_for("PAUSED");
    tmux_keys("q");
    continue_at("PAUSED");
    tmux_keys("Right");
    wait_for("WON");
    tmux_keys("q");
    wait_until_gone("WON");
    const char *scores = in_home("cat .local/state/gridwit/scores-2");
    assert_contains(scores, "snake alone won 2 /");
    assert_contains(scores, "/corridor.map");
    assert_string_equal(in_home("ls " SAVED), "");
    assert_contains(in_home("cat .local/state/gridwit/best/snake-*.game"), "won 2");
}

TEST(every_signal_saves_the_game) {
    static const char *const signals[] = {"TERM", "HUP", "INT", "QUIT"};
    for (int index = 0; index < COUNT_OF(signals); index++) {
        tmux_start("ulimit -c 0; " WITH_PID "; gridwit");
        wait_turns(2);
        in_home(text_of("kill -%s $(cat pid)", signals[index]).text);
        continue_at("turn 2");
        tmux_stop(NULL);
    }
}

TEST(a_kill_loses_no_more_than_the_last_moments) {
    tmux_start(WITH_PID "; stty sane; gridwit");
    wait_turns(2);
    wait_for_file("^at 2");
    in_home("kill -9 $(cat pid)");
    continue_at("turn 2");
}

TEST(a_second_game_asks_before_it_takes_the_firsts_place) {
    tmux_start("for seed in 1 2 3; do gridwit stealth gallery --seed $seed; done");
    wait_turns(1);
    tmux_keys("q");
    wait_turns(2);
    tmux_keys("q");
    wait_for("you have another saved");
    tmux_keys("BSpace");
    wait_turns(3);
    tmux_keys("q");
    wait_for("keep the saved one");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_string_equal(in_home("grep -h ^seed " SAVED "/*.game " SAVED "/replaced/*"),
                        "seed 3\nseed 1\n");
}

TEST(a_game_that_another_copy_is_playing_is_neither_offered_nor_replaced) {
    tmux_start("gridwit stealth gallery --seed 1; exec 9< " SAVED "/.stealth-1.lock; flock 9;"
               "gridwit; gridwit stealth gallery --seed 2");
    wait_turns(1);
    tmux_keys("q");
    wait_for("Enter play");
    assert_null(strstr(tmux_screen(), "Continue"));
    tmux_keys("q");
    wait_turns(1);
    tmux_keys("q");
    wait_for("exit status 0");
    assert_string_equal(in_home("grep -h ^seed " SAVED "/*.game"), "seed 1\nseed 2\n");
}

TEST(a_save_that_fails_is_said_and_asked_about_and_spoils_no_other) {
    tmux_start("gridwit stealth gallery --seed 1; ulimit -f 1; gridwit");
    wait_turns(1);
    tmux_keys("q");
    continue_at("turn 1");
    tmux_keys(".");
    wait_for("turn 2");
    tmux_keys("q");
    wait_for("File too large. Press q again");
    tmux_keys("q");
    continue_at("turn 1");
}

TEST(a_run_comes_back) {
    tmux_start("gridwit run stealth --seed 1; gridwit");
    wait_for("Enter ");
    tmux_keys("Enter");
    wait_turns(2);
    tmux_keys("q");
    wait_for("a run, house 1");
    continue_at("turn 2");
    tmux_keys("u");
    wait_for("A run never goes back");
}

TEST(one_who_only_watches_saves_nothing) {
    tmux_start("gridwit snake open --seed 1 --auto");
    wait_for("move 3");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_string_equal(in_home("ls " SAVED " 2>/dev/null"), "");
}

TEST(a_save_of_a_later_format_is_not_called_damaged) {
    tmux_start("mkdir -p " SAVED "; echo gridwit game 2 > " SAVED "/snake-1.game; gridwit");
    wait_for("Continue");
    tmux_keys("Up");
    wait_for("saved by a newer");
}

TEST(the_player_is_told_who_stands_in_for_a_bot) {
    tmux_start(
        "gridwit tictactoe classic --opponent 'exec:read line; echo place a1; cat >/dev/null'"
        "; gridwit");
    wait_for("q quit");
    tmux_keys("Enter");
    wait_for_file("opponent-bot place a1");
    tmux_keys("q");
    continue_at("so master plays in its place");
}

TEST(the_player_is_told_when_the_game_outgrows_its_file) {
    Fixture *fixture = fixture_open("stealth", "type stealth\nmap\n@.$E\n", NULL, 1);
    Match *match = &fixture->match;
    Timeline timeline;
    timeline_open(match->timeline = &timeline, &match->world);
    while (match->world.now->tick < JOURNAL_MOST_TICKS - 1)
        match_repeat(match, (Event){0});
    Text path = text_of("%s/long.game", scratch_folder());
    assert_int_equal(game_save(match, &(GameNotes){0}, path.text), 0);
    timeline_close(&timeline);
    fixture_close(fixture);
    tmux_start("gridwit long.game");
    wait_for("REPLAY");
    tmux_keys("Tab Right Left");
    wait_for("its latest moves are not saved");
}

// The person builds one tower and hands over; the second game is left in its first waves.
TEST(a_continued_autopilot_ends_as_if_it_had_never_stopped) {
    tmux_start(
        "for name in steady stopped; do gridwit defense meadow --seed 3; "
        "cat .local/state/gridwit/best/* > $name; rm -rf .local/state/gridwit/[bs][ec]*; done; "
        "gridwit; cat .local/state/gridwit/best/* > resumed");
    for (int game = 0; game < 2; game++) {
        wait_for("Meadow");
        wait_until_gone("WON");
        tmux_keys("Enter Tab Tab");
        if (game == 0) {
            tmux_keys("+ + + + + + + +");
            wait_for("WON");
        } else {
            tmux_keys("+ +");
            wait_for_file("^90 check");
        }
        tmux_keys("q");
    }
    continue_at("PAUSED");
    tmux_keys("x"); // so that the brain has given advice first
    wait_for("Esc close");
    tmux_keys("Escape");
    wait_until_gone("Esc close");
    tmux_keys("Tab + + + + + + + +");
    wait_for("WON");
    tmux_keys("q");
    wait_until_gone("WON");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_string_equal(in_home("grep -h ' end won ' steady resumed | uniq -d | grep -c ."), "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(a_game_comes_back_with_its_history_and_its_mark),
        terminal_test(a_continued_game_earns_its_score_keeps_its_replay_and_is_cleared),
        terminal_test(every_signal_saves_the_game),
        terminal_test(a_kill_loses_no_more_than_the_last_moments),
        terminal_test(a_second_game_asks_before_it_takes_the_firsts_place),
        terminal_test(a_game_that_another_copy_is_playing_is_neither_offered_nor_replaced),
        terminal_test(a_save_that_fails_is_said_and_asked_about_and_spoils_no_other),
        terminal_test(a_run_comes_back),
        terminal_test(one_who_only_watches_saves_nothing),
        terminal_test(a_save_of_a_later_format_is_not_called_damaged),
        terminal_test(the_player_is_told_who_stands_in_for_a_bot),
        terminal_test(the_player_is_told_when_the_game_outgrows_its_file),
        terminal_test(a_continued_autopilot_ends_as_if_it_had_never_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
