// What `check` tells an author.
#include <string.h>

#include "engine/catalog.h"
#include "support/harness.h"

#define DIG "maps/lemmings/01-dig.map"

static const char *output;

// A bot reads the solution out, and the game must end just as `check` said.
static void expect_replay(const char *game, const char *level, const char *options) {
    const char *folder = scratch_folder();
    scratch_file("read_out.sh",
                 "while read -r line && read -r reply <&3; do echo \"$reply\"; done");
    run_shell(NULL, "gridwit print %s %s %s > %s/level.map", game, level, options, folder);
    if (run_shell(&output,
                  "cd %s; gridwit check level.map --json > report;"
                  "sed 's/.*\"solution\":\\[//; s/\",\"/;/g; s/[]\"}]//g' report | tr ';' '\\n' > "
                  "replies;"
                  "gridwit sim level.map --seed 1 --json --brain 'exec:sh read_out.sh 3< replies' "
                  "> replay;"
                  "grep -oh '\"result\":\"won\",\"ticks\":[0-9]*,\"score\":[0-9]*' report replay | "
                  "uniq -d | grep . || { cat replay; false; }",
                  folder) != 0)
        fail_msg("%s %s: %s", game, level, output);
}

TEST(a_solution_replays_to_the_same_win) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        bool is_snake = strcmp(game->name, "snake") == 0; // whose first level is a long game
        expect_replay(game->name, is_snake ? "small" : shelf->levels[0].name,
                      game->seating ? "--opponent random" : "");
    }
    expect_replay("lemmings", "cellar", "");
    expect_replay("stealth", "decoy", "");
}

TEST(what_no_win_used_is_named) {
    run_shell(&output, "gridwit check " DIG " --float 1 --climb 2");
    assert_contains(output, "01-dig.map: a valid lemmings level, 26x13; solver, seed 1: won after");
    assert_contains(output, "\n  solution: dig ");
    assert_contains(output, "\n  never needed: climb, float\n");
    run_shell(&output, "gridwit check " DIG " --json");
    assert_contains(output, "\"never_needed\":[]");
    run_shell(&output, "gridwit check maps/stealth/01-* --stones 3 --json");
    assert_contains(output, "\"never_needed\":[\"stones\"]");
    run_shell(&output, "gridwit check maps/defense/01-* --wave 'plain 1' --gold 5");
    assert_contains(output, "sniper, cannon, frost, flak\n");
}

TEST(each_brains_wins_are_counted) {
    run_shell(&output, "gridwit check " DIG " --games 3");
    assert_contains(output, "\n  solver won 3 of 3\n");
    assert_contains(output, " won 0 of 3\n  solution (solver, seed 1):");
    run_shell(&output, "gridwit check " DIG " --games 2 --brain exec:true --brain solver --json");
    assert_contains(output, "\"brains\":[{\"brain\":\"exec:true\",\"games\":2,\"won\":0},"
                            "{\"brain\":\"solver\",\"games\":2,\"won\":2}],"
                            "\"brain\":\"solver\",\"seed\":1,\"result\":\"won\"");
    assert_int_equal(run_shell(&output, "gridwit check " DIG " --brain nobody"), 2);
}

TEST(a_loss_says_how_far_where_and_whether_the_budget_ran_out) {
    run_shell(&output, "gridwit check %s",
              scratch_file("pit.map", "type lemmings\ncount 2\nmap\n#S....E#\n###~~###\n"));
    assert_contains(output, "best attempt: 0 saved of the 2 needed");
    assert_contains(output, "one dies at 3,");
    assert_contains(output, "budget: did not run out");
    run_shell(&output, "gridwit check %s --json",
              scratch_file("wall.map", "type lab\nmap\nS..#..\n...#.G\n"));
    assert_contains(output, "no route leads to the goal\",\"where\":[2,1]");
    run_shell(&output, "gridwit check maps/tictactoe/06-* --brain minimax --max-ticks 3 --json");
    assert_contains(output, "\"budget_ran_out\":true");
}

TEST(problems_are_listed_in_json) {
    assert_int_equal(run_shell(&output, "gridwit check --json %s",
                               scratch_file("bad.map", "type snake\nsize 8x8\nfoo 1\n")),
                     1);
    assert_contains(output, "\"valid\":false,\"errors\":[{\"line\":3,\"column\":1,\"message\":");
    assert_contains(output, "}],\"warnings\":[]}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_replays_to_the_same_win),
        cmocka_unit_test(what_no_win_used_is_named),
        cmocka_unit_test(each_brains_wins_are_counted),
        cmocka_unit_test(a_loss_says_how_far_where_and_whether_the_budget_ran_out),
        cmocka_unit_test(problems_are_listed_in_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
