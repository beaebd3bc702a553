#include <string.h>

#include "engine/catalog.h"
#include "support/harness.h"

static const char *output;

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(bad_usage_names_the_cause_and_the_right_names) {
    static const char *const cases[][2] = {
        {"snak", "the games are snake, duel, lemmings, defense"},
        {"sim", "name a level file or a game"},
        {"sim snake nowhere", "snake has no level 'nowhere'; use a file, or one of: "},
        {"sim snake --brain clever", "use one of: bfs, safe, cycle, shortcut, planner"},
        {"sim snake --lives 3", "snake has no setting 'lives'"},
        {"sim snake --colour red", "unknown option '--colour'; use one of: --auto"},
        {"sim snake --seed", "--seed needs a value"},
        {"sim snake --seed -1", "--seed must be a whole number"},
        {"sim snake --games 0", "--games must be a whole number from 1"},
        {"sim snake --size 300x300", "from 4x4 to 256x256"},
        {"snake random extra", "too many levels"},
        {"snake --length 3 --length 4", "--length is given twice"},
        {"race snake --length 3 --length 4 --length 5", "too many values of --length"},
        {"race snake all", "too many levels"},
        {"race snake --at 3 --first-difference", "give one of them"},
        {"sim snake --jobs 65", "--jobs must be a whole number from 1 to 64"},
        {"sim maps/snake/01-* maps/lab/01-*", "cannot be compared with one for snake"},
        {"snake --layers px", "any of the letters pfvt"},
        {"render snake --screen 9999x9999", "from 60x18 to 500x200"},
        {"render snake --format png", "text, ansi, svg or cast"},
        {"render snake --until 5", "needs --format cast or --format svg"},
        {"render snake --format svg --at 5 --until 4", "must not come before"},
        {"render snake --format cast --until 10001", "at most 10000 ticks"},
        {"render stealth --agent 99", "--agent must be from 0"},
        {"snake --json", "--json does not apply"},
        {"snake --brain bfs --brain safe", "gridwit race two"},
        {"missing.map", "cannot read missing.map: No such file"},
        {"check", "at least one level file"},
        {"\"$(printf 'a\\033b')\"", "'a?b'"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(run_shell(&output, "gridwit %s >/dev/null", cases[index][0]), 2);
        assert_contains(output, cases[index][1]);
    }
}

TEST(help_and_list_come_from_each_games_tables) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        const char *const commands[] = {"gridwit %s --help", "gridwit list %s",
                                        "gridwit list %s --json"};
        for (int index = 0; index < COUNT_OF(commands); index++) {
            assert_int_equal(run_shell(&output, commands[index], game->name), 0);
            assert_contains(output, shelf->levels[shelf->level_count - 1].name);
            for (const Brain *brain = game->brains; brain->name; brain++)
                assert_contains(output, brain->name);
            for (const Setting *setting = game->settings; setting->key && index != 1; setting++)
                assert_contains(output, setting->key);
        }
    }
    assert_int_equal(run_shell(&output, "gridwit --version"), 0);
    assert_contains(output, "gridwit 1.");
}

TEST(sim_counts_seeds_up_and_matches_the_engine) {
    run_shell(&output, "gridwit sim snake random --brain bfs --seed 7 --games 3 --json");
    assert_int_equal(count_lines(output), 3);
    Fixture *fixture = fixture_open("snake", "random", "bfs", 9);
    match_run(&fixture->match, INT64_MAX);
    char expected[200];
    snprintf(expected, sizeof expected,
             "\"brain\":\"bfs\",\"seed\":9,\"result\":\"%s\",\"ticks\":%d,\"score\":%d",
             match_result(&fixture->match), (int)fixture->match.world.now->tick,
             (int)fixture->match.world.now->score);
    assert_contains(output, expected);
    fixture_close(fixture);
}

TEST(a_trace_has_the_promised_keys_on_a_line_for_each_tick) {
    static const char *const cases[][6] = {
        {"snake", "\"head\":[", "\"food\":[", "\"length\":"},
        {"lemmings", "\"saved\":", "\"lemmings\":[", "\"jobs\":[", "\"walked\":"},
        {"defense", "\"lives\":", "\"gold\":", "\"towers\":[", "\"creeps\":["},
        {"stealth", "\"thief\":[", "\"guards\":[{\"id\":", "\"doing\":", "\"sees\":"},
        {"tictactoe", "\"move\":\""},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(
            run_shell(&output, "gridwit sim %s --trace --max-ticks 3", cases[index][0]), 0);
        assert_int_equal(count_lines(output), 5);
        assert_memory_equal(output, "{\"tick\":0,", 10);
        assert_contains(output, "\"result\":\"timeout\",\"ticks\":3,");
        for (int key = 1; cases[index][key]; key++)
            assert_contains(output, cases[index][key]);
    }
}

TEST(several_brains_get_a_table) {
    run_shell(&output,
              "gridwit sim snake --size 8x8 --brain bfs --brain cycle --games 10 --seed 1");
    assert_contains(output, "CPU ms\nbfs          0.0%");
    assert_contains(output, "\ncycle      100.0%");
}

TEST(check_exits_by_its_worst_file) {
    scratch_file("good.map", "type snake\nsize 4x4\n");
    scratch_file("bad.map", "type snake\nsize 4x4\nlength x\nspeed 2\n");
    assert_int_equal(run_shell(&output, "cd %s; gridwit check good.map", scratch_folder()), 0);
    assert_contains(output, "good.map: a valid snake level, 4x4; planner, seed 1: won");
    assert_int_equal(
        run_shell(&output, "cd %s; gridwit check good.map --max-ticks 1", scratch_folder()), 0);
    assert_contains(output, "timeout");
    assert_int_equal(run_shell(&output, "cd %s; gridwit check bad.map good.map", scratch_folder()),
                     1);
    assert_contains(output, "bad.map:3:8: ");
    assert_contains(output, "bad.map:4:1: ");
    assert_contains(output, "won");
    assert_int_equal(run_shell(&output, "cd %s; gridwit check gone.map bad.map", scratch_folder()),
                     2);
}

#ifdef __SANITIZE_ADDRESS__
#define MEMORY_CAP "" // the sanitizer reserves far more
#else
#define MEMORY_CAP "ulimit -v 262144;"
#endif

TEST(what_is_not_a_level_is_refused_within_a_memory_cap) {
    run_shell(NULL,
              "cd %s; yes '# padding' | head -c 4200000 > huge.map;"
              "{ printf 'type snake\\nmap\\n'; yes .... | head -n 300; } > tall.map;"
              "{ echo type stealth; yes 'guard dog a' | head -n 300000; } > crowd.map",
              scratch_folder());
    static const char *const cases[][2] = {
        {"/dev/zero", "binary"},
        {".", "Is a directory"},
        {"/bin/sh", "binary"},
        {"huge.map", "4 MiB"},
        {"tall.map", "the limit is 256"},
        {"crowd.map", "too many guard lines"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(run_shell(&output, "cd %s;" MEMORY_CAP "gridwit sim %s", scratch_folder(),
                                   cases[index][0]),
                         2);
        assert_contains(output, cases[index][1]);
        assert_in_range(count_lines(output), 1, PROBLEMS_KEPT + 1);
    }
}

TEST(a_name_stays_text_in_json_in_any_locale) {
    const char *path = scratch_file("na\"me.map", "type snake\nsize 4x4\nname 蛇 \"\\\033\n");
    run_shell(&output, "LC_ALL=C gridwit sim '%s' --json", path);
    assert_contains(output, "na\\\"me.map\",\"name\":\"\\u86c7 \\\"\\\\?\"");
}

TEST(output_that_cannot_be_written_is_an_error) {
    assert_int_equal(run_shell(&output, "gridwit list >/dev/full"), 2);
    assert_contains(output, "cannot write");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_usage_names_the_cause_and_the_right_names),
        cmocka_unit_test(help_and_list_come_from_each_games_tables),
        cmocka_unit_test(sim_counts_seeds_up_and_matches_the_engine),
        cmocka_unit_test(a_trace_has_the_promised_keys_on_a_line_for_each_tick),
        cmocka_unit_test(several_brains_get_a_table),
        cmocka_unit_test(check_exits_by_its_worst_file),
        cmocka_unit_test(what_is_not_a_level_is_refused_within_a_memory_cap),
        cmocka_unit_test(a_name_stays_text_in_json_in_any_locale),
        cmocka_unit_test(output_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
