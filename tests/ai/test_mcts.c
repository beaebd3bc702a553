// The search against games whose answers are known: Nim by turns, and a matrix game at once.
#include "ai/mcts.h"
#include "support/harness.h"

// Each takes one to three stones in turn, and whoever takes the last wins.
typedef struct {
    int first_stones, stones, turn;
} Nim;

static void nim_restart(void *game) {
    Nim *nim = game;
    *nim = (Nim){nim->first_stones, nim->first_stones};
}

static unsigned nim_moves(void *game, int player) {
    const Nim *nim = game;
    return !nim->stones ? 0 : player != nim->turn ? 1 : (2U << min_int(nim->stones, 3)) - 2;
}

static void nim_play(void *game, const int moves[2]) {
    Nim *nim = game;
    nim->stones -= moves[nim->turn];
    nim->turn ^= 1;
}

static int nim_play_out(void *game, Random *random) {
    Nim *nim = game;
    for (; nim->stones; nim->turn ^= 1)
        nim->stones -= random_between(random, 1, min_int(nim->stones, 3));
    return nim->turn ? MCTS_WIN : MCTS_LOSS;
}

static const MctsNode *search_for(Mcts *search, const MctsRules *rules, void *game, int playouts) {
    Random random = random_seeded(1, 0);
    mcts_begin(search, rules, game);
    for (int playout = 0; playout < playouts; playout++)
        mcts_iterate(search, &random);
    assert_int_equal(search->nodes->visits, playouts);
    return search->nodes;
}

TEST(it_leaves_a_multiple_of_four_in_nim) {
    static const MctsRules rules = {nim_restart, nim_moves, nim_play, nim_play_out};
    Arena arena = {0};
    Mcts search;
    mcts_init(&search, 2000, &arena);
    for (int stones = 1; stones < 12; stones++)
        if (stones % 4)
            assert_int_equal(mcts_favourite(search_for(&search, &rules, &(Nim){stones}, 8000), 0),
                             stones % 4);
    mcts_init(&search, 3, &arena);
    search_for(&search, &rules, &(Nim){11}, 100);
    assert_int_equal(search.count, 3);
    arena_free(&arena);
}

// The first player's safest row is 1, and the second's safest column 2.
static const int payoffs[3][3] = {{2, 0, 0}, {2, 2, 1}, {0, 2, 0}};

static void matrix_restart(void *result) {
    *(int *)result = -1;
}

static unsigned matrix_moves(void *result, int player) {
    (void)player;
    return *(int *)result < 0 ? 7 : 0;
}

static void matrix_play(void *result, const int moves[2]) {
    *(int *)result = payoffs[moves[0]][moves[1]];
}

static int matrix_play_out(void *result, Random *random) {
    (void)random;
    return *(int *)result;
}

TEST(two_who_move_at_once_settle_on_the_saddle_point) {
    static const MctsRules rules = {matrix_restart, matrix_moves, matrix_play, matrix_play_out};
    Arena arena = {0};
    Mcts search;
    int result = 0;
    mcts_init(&search, 20, &arena);
    const MctsNode *root = search_for(&search, &rules, &result, 1000);
    assert_int_equal(mcts_favourite(root, 0), 1);
    assert_int_equal(mcts_favourite(root, 1), 2);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leaves_a_multiple_of_four_in_nim),
        cmocka_unit_test(two_who_move_at_once_settle_on_the_saddle_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
