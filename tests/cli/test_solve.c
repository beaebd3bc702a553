#include "support/harness.h"

static void expect(const char *arguments, int status, const char *part) {
    const char *output;
    assert_int_equal(run_shell(&output, "gridwit solve %s", arguments), status);
    assert_contains(output, part);
}

TEST(it_prints_the_value_best_move_line_and_nodes) {
    expect("3x3 3 b2 b1 a1", 0, "value  loss for O in 2 moves\nbest   c3\nline   c3 ");
    expect("3x3 3 --algo minimax", 0, "nodes  549,946\n");
    expect("3X3 3 A1 a2 B1 b2 --algo AlphaBeta", 0, "win for X in 1 move\nbest   c1\nline   c1\n");
}

// The two largest of the known boards are left to the benchmark.
TEST(it_proves_the_known_boards) {
    const char *draws[] = {"3x3 3", "4x4 4", "5x4 4", "5x5 4", "7x4 4", "6x6 5", "20x20 16"};
    for (int i = 0; i < COUNT_OF(draws); i++)
        expect(draws[i], 0, "value  draw for X\n");
    expect("4x3 3", 0, "value  win for X in 4 moves\n");
    expect("6x5 4", 0, "value  win for X in 6 moves\n");
}

TEST(a_finished_game_has_no_best_move) {
    expect("3x3 3 a1 a2 b1 b2 c1 --json", 0, "\"loss\"");
    expect("3x3 3 a1 a2 b1 b2 c1 --json", 0, "null");
    expect("3x3 3 a1 b2 b1 c1 a3 a2 c2 b3 c3", 0, "draw for O (the game is over)\nbest   none\n");
}

TEST(a_search_that_runs_out_says_so_and_still_blocks) {
    expect("3x3 3 --algo minimax --nodes 549946", 0, "value  draw");
    expect("3x3 3 --algo minimax --nodes 549945", 0, "value  unknown");
    expect("9x9 5 a1 e5 a2 e6 a3 i9 a4 --nodes 1", 0, "best   a5\n");
    expect("9x9 5 a1 e5 a2 e6 a3 i9 a4 --nodes 50 --algo minimax", 0, "best   a5\n");
    expect("9x9 5 a1 e5 a2 e6 a3 i9 a4 --nodes 50 --algo alphabeta --json", 0, "\"unknown\"");
    expect("19x19 5 j10 --nodes 2000", 0, "value  unknown");
}

TEST(plain_methods_find_a_short_win_on_a_large_board) {
    expect("6x6 4 c3 a1 d3 a6 --algo alphabeta", 0, "win for X in at most 2 moves\n");
}

TEST(mistakes_are_named) {
    expect("3x3", 2, "needs a board");
    expect("2x9 2", 2, "from 3x3 to 20x20");
    expect("21x20 5", 2, "from 3x3 to 20x20");
    expect("4x3 5", 2, "from 1 to 4");
    expect("3x3 three", 2, "'three'");
    expect("3x3 3 d1", 2, "from a1 to c3");
    expect("3x3 3 a0", 2, "move 1, 'a0'");
    expect("3x3 3 a99999999999", 2, "move 1");
    expect("3x3 3 ''", 2, "move 1");
    expect("3x3 3 b2 b2", 2, "move 2, b2, is on a tile that X has");
    expect("3x3 3 a1 a2 b1 b2 c1 c2", 2, "after the game is over");
    expect("3x3 3 --algo astar", 2, "minimax, alphabeta, master");
}

TEST(a_lost_side_still_blocks_and_a_winning_one_does_not_dawdle) {
    static const char *const algorithms[] = {"minimax", "alphabeta", "master"};
    for (int index = 0; index < COUNT_OF(algorithms); index++) {
        const char *answer;
        run_shell(&answer, "gridwit solve 3x3 3 a1 b1 b2 --json --algo %s", algorithms[index]);
        assert_contains(answer, "\"value\":\"loss\",\"best\":\"c3\"");
        run_shell(&answer, "gridwit solve 3x3 3 a1 b1 b2 c1 --json --algo %s", algorithms[index]);
        assert_contains(answer, "\"value\":\"win\",\"best\":\"c3\"");
    }
}

TEST(moves_may_be_joined) {
    expect("3x3 3 b2b1a1", 0, "value  loss for O in 2 moves\nbest   c3\n");
    expect("3x3 3 'B2, b1' a1,", 0, "value  loss for O in 2 moves\nbest   c3\n");
    expect("20x20 5 t20a1t19a2t18a3 t17a10", 0, "win for X in 1 move\nbest   t16\n");
    expect("3x3 3 b2 a1d1", 2, "move 3, 'd1'");
    expect("3x3 3 b2a", 2, "move 2, 'a'");
    expect("3x3 3 a1a2b1b2c1c2", 2, "move 6, c2, comes after the game is over");
}

// X must block, and nothing can be proved of what follows.
TEST(more_nodes_are_offered_only_when_all_were_used) {
    const char *forced = "15x15 5 d4 e4 a15 f4 o15 g4 o1 h4";
    for (int nodes = 1; nodes <= 100000; nodes *= 10) {
        const char *output;
        char spent[64];
        run_shell(&output, "gridwit solve %s --nodes %d --json", forced, nodes);
        snprintf(spent, sizeof spent, "\"unknown\",\"best\":\"i4\",\"nodes\":%d,", nodes);
        assert_contains(output, spent);
    }
    expect("15x15 5 d4e4a15f4o15g4o1h4 --nodes 900", 0, "--nodes allows more)\nbest   i4\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_side_still_blocks_and_a_winning_one_does_not_dawdle),
        cmocka_unit_test(it_prints_the_value_best_move_line_and_nodes),
        cmocka_unit_test(it_proves_the_known_boards),
        cmocka_unit_test(a_finished_game_has_no_best_move),
        cmocka_unit_test(a_search_that_runs_out_says_so_and_still_blocks),
        cmocka_unit_test(plain_methods_find_a_short_win_on_a_large_board),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(moves_may_be_joined),
        cmocka_unit_test(more_nodes_are_offered_only_when_all_were_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
