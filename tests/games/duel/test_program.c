// Duel through the real program.
#include <string.h>

#include "support/tmux.h"

// Memory that was never set shows as a difference between processes, whose addresses differ, and
// between ways of filling the heap.
TEST(a_seed_gives_the_same_search_in_every_process) {
    static const char *const games[] = {"pit", "pit --trail forever", "closet --brain mcts"};
    for (int index = 0; index < COUNT_OF(games); index++) {
        const char *output;
        run_shell(&output,
                  "for run in 1 2 3 4 5 6 7 8; do MALLOC_PERTURB_=$run gridwit render duel %s "
                  "--seed 9768 --at 1 --ascii | cksum; done | sort -u | "
                  "awk '{ print ($2 > 500 ? \"a frame\" : \"no frame\") }'",
                  games[index]);
        assert_string_equal(output, "a frame\n");
    }
}

// The card ignores keys for a moment, since they were meant for the game.
static void play_again(void) {
    for (int press = 0; press < 1000 && strstr(tmux_screen(), "WINS"); press++)
        tmux_keys("Enter");
    wait_for("The first turn");
}

TEST(between_two_people_the_card_names_the_winner_and_the_tally_goes_on) {
    scratch_file("lanes.map", "type duel\nopponent human\nmap\n2...1.\n......\n......\n......\n");
    tmux_start("gridwit lanes.map");
    wait_for("The first turn");
    tmux_keys("Up");
    wait_for("PLAYER 2 WINS");
    wait_for("play again");
    play_again();
    tmux_keys("w");
    wait_for("PLAYER 1 WINS");
    play_again();
    wait_for("wins 1:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_search_in_every_process),
        terminal_test(between_two_people_the_card_names_the_winner_and_the_tally_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
