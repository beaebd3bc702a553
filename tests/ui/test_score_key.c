// Which games share a record, and which wins are wins of a level.
#include <string.h>

#include "support/harness.h"
#include "ui/app.h"
#include "ui/score_key.h"
#include "ui/standing.h"

static void expect_key(const char *game, const char *level, Override first, Override second,
                       const char *expected) {
    char key[PATH_MAX];
    Setup setup = {{catalog_find_game(game), level, .overrides = {first, second},
                    .override_count = second.key ? 2 : 1}};
    assert_string_equal(app_record_of(&setup, level, key).level, expected);
}

TEST(settings_that_change_nothing_are_no_part_of_the_key) {
    Override none = {0};
    expect_key("snake", "garden", (Override){"ghost", "on"}, none, "garden");
    expect_key("snake", "garden", (Override){"goal", "030"}, (Override){"name", "Mine"}, "garden");
    expect_key("snake", "random", (Override){"pace", "steady"}, none, "random");
    expect_key("tictactoe", "forks", (Override){"opponent", "Medium"}, (Override){"k", "3"},
               "forks");
    expect_key("lemmings", "dig", (Override){"dispatch", "optimal"}, none, "dig");
}

TEST(the_others_are_in_one_order_and_spelling) {
    expect_key("snake", "garden", (Override){"Pace", "RISING"}, (Override){"goal", "4"},
               "garden --goal 4 --pace rising");
    expect_key("tictactoe", "forks", (Override){"opponent", "master"}, (Override){0},
               "forks --opponent master");
    // Four is the health of this level only at its own difficulty.
    expect_key("stealth", "gallery", (Override){"health", "4"}, (Override){"difficulty", "hard"},
               "gallery --difficulty hard --health 4");
}

// The file is written and read again, as a later visit would find it.
static bool is_won(int format, const char *game, const char *level, const char *settings) {
    Text file = text_of("gridwit scores %d\n%s alone won 5 %s %s%s\n", format, game, level,
                        settings, format == 1 ? "" : " | scoring 1");
    Progress first = {0}, later = {0};
    assert_true(progress_parse(&first, file.text));
    score_key_gather(&first);
    FILE *out = fmemopen(file.text, sizeof file.text, "w");
    progress_print(out, &first);
    fclose(out);
    assert_true(progress_parse(&later, file.text));
    bool won = standing_is_won(&later, catalog_find_game(game), level);
    progress_close(&first);
    progress_close(&later);
    return won;
}

TEST(a_level_is_won_only_with_choices_that_are_no_easier) {
    assert_true(is_won(2, "tictactoe", "forks", ""));
    assert_true(is_won(2, "tictactoe", "forks", "--opponent hard"));
    assert_true(is_won(2, "duel", "grid", "--opponent master"));
    assert_true(is_won(2, "snake", "garden", "--pace rising --ghost on"));
    assert_true(is_won(2, "stealth", "gallery", "--difficulty hard --fog on"));
    assert_false(is_won(2, "tictactoe", "forks", "--opponent easy"));
    assert_false(is_won(2, "tictactoe", "first-win", "--opponent human"));
    assert_false(is_won(2, "tictactoe", "gomoku-expert", "--opponent alphabeta"));
    assert_false(is_won(2, "tictactoe", "forks", "--opponent hard --k 2"));
    assert_false(is_won(2, "tictactoe", "forks", "--goal draw"));
    assert_false(is_won(2, "duel", "grid", "--opponent human"));
    assert_false(is_won(2, "duel", "grid", "--opponent random"));
    assert_false(is_won(2, "stealth", "gallery", "--difficulty easy"));
}

TEST(a_level_is_not_won_by_another_whose_name_starts_alike) {
    Progress progress = {0};
    char file[] = "gridwit scores 2\ntictactoe alone won 5 gomoku-easy | scoring 1\n";
    assert_true(progress_parse(&progress, file));
    assert_false(standing_is_won(&progress, catalog_find_game("tictactoe"), "gomoku"));
    progress_close(&progress);
}

TEST(what_was_a_win_in_format_1_still_is) {
    assert_true(is_won(1, "tictactoe", "classic", "--opponent easy"));
    assert_true(is_won(1, "stealth", "gallery", "--difficulty easy"));
    assert_false(is_won(1, "snake", "garden", "--goal 4"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_that_change_nothing_are_no_part_of_the_key),
        cmocka_unit_test(the_others_are_in_one_order_and_spelling),
        cmocka_unit_test(a_level_is_won_only_with_choices_that_are_no_easier),
        cmocka_unit_test(a_level_is_not_won_by_another_whose_name_starts_alike),
        cmocka_unit_test(what_was_a_win_in_format_1_still_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
