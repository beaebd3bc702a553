// Game files on the command line: --record, check and render.
#include <string.h>

#include "core/day.h"
#include "engine/catalog.h"
#include "support/harness.h"

static const char *output;

#define run_there(format, ...) run_shell(&output, "cd %s && " format, scratch_folder(), __VA_ARGS__)

#define ENDING                                                                                     \
    "sed -E 's/.*(\"result\":\"[a-z]*\").*(\"ticks\":[0-9]*,\"score\":-?[0-9]*).*/\\1 \\2/'"

TEST(check_finds_in_a_recording_the_ending_that_sim_told) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const char *game = shelf->game->name;
        assert_int_equal(run_there("g=%s; gridwit sim $g --seed 4 --games 2 --max-ticks 20 --json "
                                   "--record $g/new | " ENDING " > told && "
                                   "gridwit check $g/new/* --json | " ENDING " | diff - told && "
                                   "wc -l < told",
                                   game),
                         0);
        assert_contains(output, "2\n");
    }
}

TEST(each_game_of_a_sim_gets_a_file_of_its_own_whatever_the_jobs) {
    assert_int_equal(run_there("for jobs in 1 3; do gridwit sim snake --size 6x6 --seed 1 --games 2"
                               " --length 3 --length 4 --jobs $jobs --record by$jobs >/dev/null; "
                               "done; diff -r by1 by3 && ls %s",
                               "by1"),
                     0);
    assert_string_equal(output, "snake-6x6-planner-1-1.game\nsnake-6x6-planner-1-2.game\n"
                                "snake-6x6-planner-2-1.game\nsnake-6x6-planner-2-2.game\n");
}

TEST(a_bots_game_replays_without_the_bot_and_no_file_starts_a_program) {
    scratch_file("bot.sh", "echo >> started; read line; echo place a1; read line; exit\n");
    assert_int_equal(run_there("gridwit sim tictactoe classic --opponent 'exec:sh bot.sh' --seed 1 "
                               "--brain 'exec:read line; echo place b2; sleep 9' --move-time 50 "
                               "--record bots >/dev/null; rm started; mv bots/* %s; cat bot.game; "
                               "gridwit check bot.game",
                               "bot.game"),
                     0);
    assert_contains(output, "0 bot place b2\n");
    assert_contains(output, "1 opponent-bot place a1\n");
    assert_contains(output, "forfeit after 2 ticks");
    assert_null(strstr(output, "exec:"));

    static const char *const edits[][2] = {
        {"s/^seed/autopilot exec:sh bot.sh\\nseed/", "REPLAY"},
        {"s/^seed/option opponent exec:sh bot.sh\\nseed/", "REPLAY"},
        {"s/^opponent .*/opponent gomocup:sh bot.sh/", "unknown opponent"},
        {"s/^0 bot .*/0 person opponent exec:.\\/bot.sh/", "should be: opponent"},
    };
    for (int index = 0; index < COUNT_OF(edits); index++) {
        assert_int_equal(run_there("sed '%s' bot.game > edited.game; gridwit render edited.game; "
                                   "test ! -e started",
                                   edits[index][0]),
                         0);
        assert_contains(output, edits[index][1]);
    }
}

static void record_snake(void) {
    assert_int_equal(
        run_there("gridwit sim snake --size 8x8 --seed 1 --record one && mv one/* %s", "a.game"),
        0);
}

TEST(render_draws_a_file_at_its_own_moment_or_at_another) {
    record_snake();
    run_there("sed 's/^at 0/at 25/' a.game | gridwit render %s", "/dev/stdin");
    assert_contains(output, "move 25\n");
    run_there("gridwit render snake %s --at 40 --layers p", "a.game");
    assert_contains(output, "move 40\n");
    run_there("gridwit render %s --at 99999", "a.game");
    assert_contains(output, "the game ends at tick");
    assert_int_equal(run_there("gridwit render %s --at 3 --xray 1", "a.game"), 0);
    assert_contains(output, "Esc close");
    assert_int_equal(run_there("gridwit render %s --at 3 --until 6 --format cast", "a.game"), 0);
    assert_contains(output, "\"version\"");
}

TEST(a_file_at_fault_is_refused_by_every_command_and_left_as_it_is) {
    record_snake();
    run_there("sed '/^20 check/s/check ./check g/' a.game > damaged.game; head -n 30 a.game > "
              "cut.game; sed '1s/1/9/' a.game > newer.game; sed 's/^seed 1/seed 2/' a.game > %s; "
              "cat *.game | cksum > sums",
              "other.game");
    static const char *const cases[][2] = {{"damaged.game", "hexadecimal"},
                                           {"cut.game", "cut.game:30:"},
                                           {"newer.game", "newer.game:1:14: this is format 9"},
                                           {"other.game", "the state check fails at tick 10"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        static const char *const commands[] = {"check", "check --json", "render", ""};
        bool needs_replay = index == COUNT_OF(cases) - 1; // which the screen does, in a terminal
        for (int command = 0; command < COUNT_OF(commands) - needs_replay; command++) {
            assert_int_equal(run_there("gridwit %s %s", commands[command], cases[index][0]),
                             command < 2 ? 1 : 2);
            assert_contains(output, command == 1 ? "\"valid\":false" : cases[index][1]);
        }
    }
    assert_int_equal(run_there("cat *.game | cksum | cmp - %s", "sums"), 0);
}

TEST(what_cannot_go_with_a_game_file_is_refused) {
    record_snake();
    scratch_file("mine.map", "type snake\nsize 4x4\n");
    static const char *const cases[][2] = {
        {"a.game --seed 3", "--seed does not apply to a game file"},
        {"render a.game --length 3", "--length does not apply to a game file"},
        {"duel a.game", "a.game is a game of snake, not of duel"},
        {"sim a.game", "this is a game file, not a level"},
        {"edit a.game", "this is a game file, not a level"},
        {"snake --record mine.map", "something else than a game"},
        {"snake --record nowhere/b.game", "No such file"},
        {"snake --record .", "only sim takes a folder"},
        {"sim snake --record mine.map", "Not a directory"},
        {"snake --daily --seed 1", "give one of them"},
        {"run snake", "snake"},
        {"run stealth gallery", "run takes one game"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(run_there("gridwit %s", cases[index][0]), 2);
        assert_contains(output, cases[index][1]);
        assert_null(strstr(output, "needs a terminal"));
    }
}

TEST(a_full_disk_leaves_the_file_that_was_there) {
    assert_int_equal(run_there("gridwit sim snake --size 8x8 --seed 1 --record full >/dev/null && "
                               "cp -R full before && (ulimit -f 1; gridwit sim snake --size 8x8 "
                               "--seed 1 --length 4 --record full; echo status $?) 2>&1 | cat; "
                               "diff -r full %s",
                               "before"),
                     0);
    assert_contains(output, "cannot record to full: File too large");
    assert_contains(output, "status 2");
}

TEST(copies_that_write_one_file_or_are_killed_leave_it_whole) {
    assert_int_equal(
        run_there("sim='gridwit sim snake --size 12x12 --brain cycle --seed 1 --record %s'; "
                  "for length in 3 4 5 6; do $sim --games 60 --length $length >/dev/null & "
                  "last=$!; done; until ls shared/*-20.game >/dev/null 2>&1; do :; done; "
                  "kill -9 $last; wait; $sim >/dev/null 2>&1; "
                  "gridwit check shared/*.game | grep -c 'a valid snake game'; ls shared/*.game | "
                  "grep -c .",
                  "shared"),
        0);
    assert_contains(output, "60\n60\n");
}

TEST(the_example_in_the_docs_is_a_sound_file) {
    assert_int_equal(run_shell(&output,
                               "sed -n '/^```game/,/^```$/p' docs/game-files.md | sed '1d; $d' | "
                               "gridwit check /dev/stdin"),
                     0);
    assert_contains(output, "after 11 ticks, score 3");
}

TEST(the_days_game_is_the_random_level_on_the_date) {
    uint64_t before = day_today();
    run_shell(&output, "gridwit sim snake --daily --max-ticks 1 --json; date -u +%%Y%%m%%d");
    if (before != day_today())
        skip(); // midnight
    assert_contains(output, "\"level\":\"random\"");
    assert_contains(output, text_of("\"seed\":%d,", (int)before).text);
    assert_contains(output, text_of("\n%d\n", (int)before).text);
}

TEST(sim_keeps_every_different_file_that_was_in_its_way) {
    assert_int_equal(
        run_there("for length in 3 3 4 5; do gridwit sim snake --size 8x8 --seed 1 --length $length"
                  " --record kept >/dev/null; done; cd kept; grep ^length %s",
                  "*.game *~"),
        0);
    assert_contains(output, "each is kept as NAME.~N~\n"
                            "snake-8x8-planner-1.game:length 5\n"
                            "snake-8x8-planner-1.game.~1~:length 3\n"
                            "snake-8x8-planner-1.game.~2~:length 4\n");
    assert_null(strstr(output, "~3~"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_in_a_recording_the_ending_that_sim_told),
        cmocka_unit_test(each_game_of_a_sim_gets_a_file_of_its_own_whatever_the_jobs),
        cmocka_unit_test(a_bots_game_replays_without_the_bot_and_no_file_starts_a_program),
        cmocka_unit_test(render_draws_a_file_at_its_own_moment_or_at_another),
        cmocka_unit_test(a_file_at_fault_is_refused_by_every_command_and_left_as_it_is),
        cmocka_unit_test(what_cannot_go_with_a_game_file_is_refused),
        cmocka_unit_test(a_full_disk_leaves_the_file_that_was_there),
        cmocka_unit_test(copies_that_write_one_file_or_are_killed_leave_it_whole),
        cmocka_unit_test(the_example_in_the_docs_is_a_sound_file),
        cmocka_unit_test(the_days_game_is_the_random_level_on_the_date),
        cmocka_unit_test(sim_keeps_every_different_file_that_was_in_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
