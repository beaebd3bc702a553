// Leaving a game, by any means, and coming back to it.
#include <string.h>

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
    tmux_start("gridwit snake open --auto");
    wait_for("move 3");
    tmux_keys("q");
    wait_for("exit status 0");
    assert_string_equal(in_home("ls " SAVED " 2>/dev/null"), "");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
