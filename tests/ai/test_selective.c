// The selective search on a game whose theory is known, with guesses and appeals that are noise.
//
// Players take one to three stones from one of two heaps, and whoever takes the last wins. The
// player to move loses exactly when the heaps are equal modulo four.
#include "ai/selective.h"
#include "core/random.h"
#include "support/harness.h"

enum { WIN = 20000, MOST_TAKEN = 3 };

typedef struct {
    int heaps[2];
} Heaps;

static uint64_t key(void *game) {
    const int *heaps = ((Heaps *)game)->heaps;
    return random_next(&(Random){(uint64_t)heaps[0] * 100 + (uint64_t)heaps[1]});
}

static Finding judge(void *game, Window window) {
    (void)window;
    const int *heaps = ((Heaps *)game)->heaps;
    if (heaps[0] + heaps[1] == 0)
        return (Finding){value_proved(-WIN), ENDING_FIRST_OWN};
    return (Finding){value_of(-WIN, WIN, (int)(key(game) % 200) - 100, GUESS_EXACT)};
}

static void play(void *game, Move move) {
    ((Heaps *)game)->heaps[move / MOST_TAKEN] -= 1 + move % MOST_TAKEN;
}

static void undo(void *game, Move move) {
    ((Heaps *)game)->heaps[move / MOST_TAKEN] += 1 + move % MOST_TAKEN;
}

static Pressure pressure(void *game) {
    (void)game;
    return PRESSURE_NONE;
}

static Finding strike(Minimax *search, Line *line) {
    (void)search, (void)line;
    return (Finding){value_unknown()};
}

static void list(void *game, Choices *choices, int *appeals) {
    Random random = {key(game)};
    *choices = (Choices){.complete = true};
    for (int move = 0; move < 2 * MOST_TAKEN; move++)
        if (move % MOST_TAKEN < ((Heaps *)game)->heaps[move / MOST_TAKEN]) {
            choices->moves[choices->count++] = (Move)move;
            appeals[move] = random_below(&random, 6 * SELECTIVE_BIT);
        }
}

static const SelectiveRules rules = {{judge, NULL, play, undo, key}, pressure, strike, list};

static Value search_heaps(Heaps heaps, int bits, int64_t nodes) {
    Arena arena = {0};
    TranspositionTable table;
    Budget budget = {0};
    Candidates all = {.favourite = NO_MOVE};
    transposition_init(&table, 1000, &arena);
    budget_begin(&budget, BUDGET_UNLIMITED, 100);
    list(&heaps, &all.choices, all.appeals);
    Minimax search = {&rules.basic, &heaps, true, &table, &budget, nodes};
    Finding found = selective_search(&(Selective){&search, &rules}, &all, bits * SELECTIVE_BIT,
                                     WHOLE_WINDOW, &(Line){0});
    assert_in_range(budget.spent, 1, nodes);
    arena_free(&arena);
    return found.value;
}

static int truth_of(Heaps heaps) {
    return heaps.heaps[0] % 4 == heaps.heaps[1] % 4 ? -WIN : WIN;
}

TEST(what_it_leaves_out_never_makes_a_proof_wrong) {
    int open = 0;
    for (int size = 1; size < 100; size++)
        for (int bits = 0; bits < 16; bits++) {
            Heaps heaps = {{size / 10, size % 10}};
            Value value = search_heaps(heaps, bits, bits % 3 ? 100000 : 30);
            assert_true(value.least <= truth_of(heaps) && truth_of(heaps) <= value.most);
            open += !value_has_winner(value);
        }
    assert_in_range(open, 100, 1500);
}

TEST(with_depth_enough_it_finds_the_winner) {
    for (int size = 1; size < 36; size++) {
        Heaps heaps = {{size / 6, size % 6}};
        Value value = search_heaps(heaps, 60, 1000000);
        assert_true(value_has_winner(value));
        assert_int_equal(value.score, truth_of(heaps));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_it_leaves_out_never_makes_a_proof_wrong),
        cmocka_unit_test(with_depth_enough_it_finds_the_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
