// Minimax on random games, checked against values worked out backwards from the end.
#include "ai/deepening.h"
#include "ai/game_tree.h"
#include "core/random.h"
#include "support/harness.h"

// A token moves down through layers of spots. Many ways lead to each spot, so a table helps.
enum { LAYERS = 7, SPOTS = 12, MOVES = 3, GAMES = 150, FULL_TREE = 3 + 9 + 27 + 81 + 243 + 729 };

typedef struct {
    int next[LAYERS][SPOTS][MOVES];
    int guess[LAYERS][SPOTS]; // in the last layer, the final score
    int path[LAYERS], layer;
} Ladder;

static Finding judge(void *game, Window window) {
    (void)window;
    const Ladder *ladder = game;
    int score = ladder->guess[ladder->layer][ladder->path[ladder->layer]];
    if (ladder->layer == LAYERS - 1)
        return (Finding){value_proved(score), ENDING_FIRST_OWN};
    return (Finding){value_of(-SCORE_INFINITE, SCORE_INFINITE, score, GUESS_EXACT)};
}

static void list(void *game, int depth, Choices *choices) {
    (void)game;
    *choices = (Choices){depth > 0 ? MOVES : 0, 1, true, {0, 1, 2}};
}

static void play(void *game, Move move) {
    Ladder *ladder = game;
    ladder->path[ladder->layer + 1] =
        ladder->next[ladder->layer][ladder->path[ladder->layer]][move];
    ladder->layer++;
}

static void undo(void *game, Move move) {
    (void)move;
    ((Ladder *)game)->layer--;
}

static uint64_t key(void *game) {
    const Ladder *ladder = game;
    return random_seeded((uint64_t)ladder->layer, (uint64_t)ladder->path[ladder->layer]).state;
}

static const MinimaxRules rules = {judge, list, play, undo, key};

static Ladder make_ladder(int seed) {
    Random random = random_seeded((uint64_t)seed, 0);
    Ladder ladder = {0};
    for (int layer = 0; layer < LAYERS; layer++)
        for (int spot = 0; spot < SPOTS; spot++) {
            ladder.guess[layer][spot] = random_between(&random, -9, 9);
            for (int move = 0; move < MOVES; move++)
                ladder.next[layer][spot][move] = random_below(&random, SPOTS);
        }
    return ladder;
}

static int value_backwards(Ladder ladder, int horizon) {
    for (int layer = horizon - 1; layer >= 0; layer--)
        for (int spot = 0; spot < SPOTS; spot++) {
            int *best = &ladder.guess[layer][spot];
            *best = -SCORE_INFINITE;
            for (int move = 0; move < MOVES; move++)
                *best = max_int(*best, -ladder.guess[layer + 1][ladder.next[layer][spot][move]]);
        }
    return ladder.guess[0][0];
}

typedef struct {
    Ladder ladder;
    Budget budget;
    Minimax search;
    Line line;
} Trial;

static void begin(Trial *trial, int seed, bool prunes, TranspositionTable *table) {
    *trial = (Trial){make_ladder(seed)};
    budget_begin(&trial->budget, BUDGET_UNLIMITED, 10);
    trial->search =
        (Minimax){&rules, &trial->ladder, prunes, table, &trial->budget, BUDGET_UNLIMITED};
}

static Finding run(Trial *trial, int depth, Window window) {
    Choices choices;
    list(NULL, depth, &choices);
    Finding found = minimax_search(&trial->search, &choices, depth, window, &trial->line);
    assert_int_equal(trial->ladder.layer, 0);
    return found;
}

TEST(pruning_and_the_table_change_the_cost_but_not_the_value) {
    Arena arena = {0};
    TranspositionTable table;
    transposition_init(&table, 64, &arena);
    int64_t nodes[3] = {0};
    for (int seed = 0; seed < GAMES; seed++)
        for (int way = 0; way < 3; way++) {
            Trial trial;
            transposition_forget_all(&table);
            begin(&trial, seed, way > 0, way > 1 ? &table : NULL);
            Value value = run(&trial, LAYERS, WHOLE_WINDOW).value;
            assert_true(value_is_proved(value));
            assert_int_equal(value.least, value_backwards(trial.ladder, LAYERS - 1));
            nodes[way] += trial.budget.spent;
        }
    assert_int_equal(nodes[0], GAMES * FULL_TREE);
    assert_true(nodes[1] < nodes[0] / 2 && nodes[2] < nodes[1]);
    arena_free(&arena);
}

TEST(the_best_line_ends_on_the_value) {
    for (int seed = 0; seed < GAMES; seed++) {
        Trial trial;
        begin(&trial, seed, true, NULL);
        Value value = run(&trial, LAYERS, WHOLE_WINDOW).value;
        assert_int_equal(trial.line.length, LAYERS - 1);
        for (int i = 0; i < trial.line.length; i++)
            play(&trial.ladder, trial.line.moves[i]);
        assert_int_equal(judge(&trial.ladder, WHOLE_WINDOW).value.score, value.score);
    }
}

// One small table serves searches of every depth and window, as it does in iterative deepening.
TEST(a_guess_or_a_bound_is_never_taken_for_a_proof) {
    Arena arena = {0};
    TranspositionTable table;
    transposition_init(&table, 32, &arena);
    Random random = random_seeded(1, 1);
    for (int seed = 0; seed < GAMES; seed++) {
        Trial trial;
        transposition_forget_all(&table);
        begin(&trial, seed, true, &table);
        int truth = value_backwards(trial.ladder, LAYERS - 1);
        for (int round = 0; round < 4 * (LAYERS - 1); round++) {
            int depth = 1 + round / 4, alpha = random_between(&random, -9, 8);
            Value value = run(&trial, depth, (Window){alpha, alpha + 2}).value;
            int expected = value_backwards(trial.ladder, depth);
            assert_true(value.least <= truth && truth <= value.most);
            assert_true(value.guess == GUESS_AT_LEAST || expected <= value.score);
            assert_true(value.guess == GUESS_AT_MOST || expected >= value.score);
        }
    }
    arena_free(&arena);
}

static bool say_no(void *context) {
    (void)context;
    return false;
}

TEST(a_search_stops_at_its_last_node_or_when_cancelled) {
    for (int seed = 0; seed < GAMES; seed++) {
        Trial trial;
        begin(&trial, seed, false, NULL);
        trial.search.last_node = seed * FULL_TREE / GAMES;
        Finding found = run(&trial, LAYERS, WHOLE_WINDOW);
        assert_int_equal(found.ending, ENDING_ABANDONED);
        assert_int_equal(trial.budget.spent, trial.search.last_node);
        assert_true(found.value.least <= value_backwards(trial.ladder, LAYERS - 1));
        assert_int_equal(found.value.most, SCORE_INFINITE);
    }
    Trial trial;
    begin(&trial, 0, false, NULL);
    trial.budget.keep_going = say_no;
    assert_int_equal(run(&trial, LAYERS, WHOLE_WINDOW).ending, ENDING_ABANDONED);
    assert_int_equal(trial.budget.spent, 1);
}

static void record(void *tree, const MinimaxStep *step) {
    game_tree_record(tree, step);
}

TEST(the_tree_holds_each_node_once_and_as_many_as_fit) {
    for (int capacity = 40; capacity <= 4000; capacity *= 100) {
        Arena arena = {0};
        GameTree tree;
        game_tree_init(&tree, capacity, &arena);
        Trial trial;
        begin(&trial, 1, false, NULL);
        trial.search.watch = record;
        trial.search.watcher = &tree;
        run(&trial, 2, WHOLE_WINDOW);
        Value value = run(&trial, LAYERS, WHOLE_WINDOW).value;
        assert_int_equal(tree.count, min_int(capacity, 1 + FULL_TREE));
        const GameTreeNode *best = game_tree_child(&tree, tree.nodes, trial.line.moves[0]);
        assert_true(value_is_proved(best->value) && best->value.score == value.score);
        assert_null(game_tree_child(&tree, tree.nodes, MOVES));
        arena_free(&arena);
    }
}

TEST(the_table_keeps_dear_positions_and_forgets_on_request) {
    Arena arena = {0};
    TranspositionTable table;
    Transposition found;
    transposition_init(&table, 2, &arena);
    transposition_store(&table, 1, value_of(0, 9, 5, GUESS_EXACT), 7, 3, 1000);
    for (uint64_t other = 2; other < 10; other++)
        transposition_store(&table, other, value_proved(0), 0, 1, 10);
    assert_false(transposition_find(&table, 2, &found));
    assert_true(transposition_find(&table, 1, &found) && found.value.guess == GUESS_EXACT);

    transposition_forget_guesses(&table);
    assert_true(transposition_find(&table, 1, &found));
    assert_true(found.value.guess == GUESS_NONE && found.value.most == 9 && found.move == 7);
    transposition_forget_all(&table);
    assert_false(transposition_find(&table, 1, &found));
    arena_free(&arena);
}

typedef struct {
    Trial trial;
    int rounds, most_rounds;
} Deepener;

static bool check_round(void *context, const DeepeningRound *round) {
    Deepener *deepener = context;
    assert_int_equal(round->depth, ++deepener->rounds);
    if (round->found.ending != ENDING_ABANDONED)
        assert_int_equal(round->found.value.score,
                         value_backwards(deepener->trial.ladder, round->depth));
    choices_promote(round->choices, round->line.moves[0]);
    return deepener->rounds < deepener->most_rounds;
}

static DeepeningRound deepen(int seed, int last_depth, int most_rounds, int64_t nodes) {
    Deepener deepener = {.most_rounds = most_rounds};
    Choices choices;
    begin(&deepener.trial, seed, false, NULL);
    deepener.trial.search.last_node = nodes;
    list(NULL, 1, &choices);
    DeepeningRound last =
        deepening_search(&deepener.trial.search, &choices,
                         (Deepening){1, last_depth, 1, WHOLE_WINDOW, check_round, &deepener});
    last.choices = NULL;
    return last;
}

TEST(deepening_stops_at_its_last_depth_on_request_out_of_nodes_or_at_a_winner) {
    for (int seed = 0; seed < GAMES; seed++) {
        assert_int_equal(deepen(seed, 4, 9, BUDGET_UNLIMITED).depth, 4);
        assert_int_equal(deepen(seed, 4, 2, BUDGET_UNLIMITED).depth, 2);
        assert_int_equal(deepen(seed, 4, 9, 3 + 12 + 1).depth, 3);
    }
    int seed = 0;
    while (value_backwards(make_ladder(seed), LAYERS - 1) == 0)
        seed++;
    assert_int_equal(deepen(seed, 20, 20, BUDGET_UNLIMITED).depth, LAYERS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_and_the_table_change_the_cost_but_not_the_value),
        cmocka_unit_test(the_best_line_ends_on_the_value),
        cmocka_unit_test(a_guess_or_a_bound_is_never_taken_for_a_proof),
        cmocka_unit_test(a_search_stops_at_its_last_node_or_when_cancelled),
        cmocka_unit_test(the_tree_holds_each_node_once_and_as_many_as_fit),
        cmocka_unit_test(the_table_keeps_dear_positions_and_forgets_on_request),
        cmocka_unit_test(deepening_stops_at_its_last_depth_on_request_out_of_nodes_or_at_a_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
