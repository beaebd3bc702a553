// The Gomocup protocol, as an engine and as the one who asks.
#include <string.h>

#include "support/harness.h"

#define FOUR_ACROSS "0,3,1\n9,9,2\n1,3,1\n9,7,2\n2,3,1\n7,9,2\n3,3,1\n5,9,2\n"

static const char *serve(const char *commands) {
    const char *output;
    assert_int_equal(run_shell(&output, "gridwit gomocup < %s", scratch_file("commands", commands)),
                     0);
    return output;
}

TEST(it_completes_its_five_and_blocks_the_other) {
    assert_string_equal(serve("START 15\nBOARD\n" FOUR_ACROSS "DONE\nEND\nABOUT\n"), "OK\n4,3\n");
    assert_string_equal(
        serve("rectstart 12,6\r\n\r\nboard\r\n11,0,2\r\n11,1,2\r\n11,2,2\r\n11,3,2\r\ndone\r\n"
              "TAKEBACK 11,4\r\nTAKEBACK 11,3\r\nTURN 11,4\r\n"),
        "OK\n11,4\nOK\nOK\n11,3\n");
}

// With all the nodes in the world, only the clock can end these searches.
TEST(it_stops_for_the_time_of_a_turn_or_of_the_match) {
    assert_contains(serve("START 15\nINFO max_node 900000000000\nINFO timeout_turn 0\nBEGIN\n"),
                    ",");
    assert_contains(
        serve("START 8\nINFO max_node 900000000000\nINFO timeout_turn 900000000\n"
              "INFO timeout_match 900000000\nINFO time_left 100\nINFO max_memory 1\nBEGIN\n"),
        ",");
    assert_contains(serve("START 15\nINFO max_node 900000000000\nINFO timeout_turn 900000000\n"
                          "INFO time_left 100\nTURN 7,7\n"),
                    ",");
}

TEST(it_opens_in_the_middle) {
    const char *reply = serve("START 20\nINFO max_node 20000\nBEGIN\n");
    assert_non_null(strstr("OK\n9,9\n OK\n9,10\n OK\n10,9\n OK\n10,10\n", reply));
    assert_contains(reply, ",");
}

TEST(it_names_what_it_cannot_do_and_goes_on) {
    assert_string_equal(serve("BEGIN\nSTART 21\nSTART 15\nHELLO\nINFO folder /x\nTURN 15,0\n"
                              "BOARD\n1,1,7\nDONE\nINFO rule 4\nBEGIN\nABOUT\n"),
                        "ERROR START must come first\n"
                        "ERROR each side of the board must be from 5 to 20\n"
                        "OK\nUNKNOWN command\n"
                        "ERROR that is not an empty tile of the board, as X,Y\n"
                        "ERROR a line of BOARD is X,Y,1 or X,Y,2\n"
                        "ERROR only rule 0 is played: five or more in a row win\n"
                        "name=\"gridwit\"\n");
}

static const char *play_against(const char *level, const char *engine) {
    const char *output;
    run_shell(&output,
              "gridwit sim tictactoe %s --brain random --seed 1 --json --move-time 20000 "
              "--opponent 'gomocup:%s'",
              level, engine);
    return output;
}

TEST(an_engine_plays_a_whole_game_as_the_opponent) {
    const char *output = play_against("gomoku", "(echo INFO max_node 2000; cat) | gridwit gomocup");
    assert_contains(output, "\"lost\"");
    assert_null(strstr(output, "forfeit"));
}

TEST(an_engine_that_errs_forfeits_with_the_cause) {
    assert_contains(
        play_against("gomoku", "echo MESSAGE hello; echo Engine v1; echo SUGGEST 15,2; cat"),
        "said '15,2");
    assert_contains(play_against("gomoku", "echo ERROR too big; cat"), "reported 'ERROR too big");
    assert_contains(play_against("classic", "gridwit gomocup"), "only five in a row");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_completes_its_five_and_blocks_the_other),
        cmocka_unit_test(it_stops_for_the_time_of_a_turn_or_of_the_match),
        cmocka_unit_test(it_opens_in_the_middle),
        cmocka_unit_test(it_names_what_it_cannot_do_and_goes_on),
        cmocka_unit_test(an_engine_plays_a_whole_game_as_the_opponent),
        cmocka_unit_test(an_engine_that_errs_forfeits_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
