#include "ai/best_first.h"
#include "core/random.h"
#include "support/harness.h"

enum { STATES = 12, GOAL = STATES - 1, CAPACITY = 2000, NO_WAY = 100000 };

typedef struct {
    BestFirst search;
    int costs[STATES][STATES], estimates[STATES];
    int expanded[STATES], expansions;
} Puzzle;

static int state_of(const Puzzle *puzzle, int node) {
    return (int)puzzle->search.nodes[node].key;
}

static int add(Puzzle *puzzle, int state, int parent, int cost) {
    return best_first_add(&puzzle->search,
                          (BestFirstNode){(uint64_t)state, parent, cost, puzzle->estimates[state]});
}

static bool follow_edges(void *context, int node) {
    Puzzle *puzzle = context;
    const int *costs = puzzle->costs[state_of(puzzle, node)];
    for (int next = 0; next < STATES; next++)
        if (costs[next] < NO_WAY)
            add(puzzle, next, node, puzzle->search.nodes[node].cost + costs[next]);
    return true;
}

static bool is_goal(void *puzzle, int node) {
    return state_of(puzzle, node) == GOAL;
}

// Bellman and Ford's method. The estimates are never too high but are inconsistent, so a state is
// often reached more cheaply after it has been expanded.
static int scramble(Puzzle *puzzle, Random *random) {
    int least[STATES];
    for (int from = 0; from < STATES; from++) {
        least[from] = from == GOAL ? 0 : NO_WAY;
        for (int to = 0; to < STATES; to++)
            puzzle->costs[from][to] =
                random_percent(random, 25) ? random_below(random, 20) : NO_WAY;
    }
    for (int round = 0; round < STATES; round++)
        for (int from = 0; from < STATES; from++)
            for (int to = 0; to < STATES; to++)
                least[from] = min_int(least[from], puzzle->costs[from][to] + least[to]);
    for (int state = 0; state < STATES; state++)
        puzzle->estimates[state] = random_below(random, least[state] + 1);
    return least[0];
}

TEST(with_a_modest_estimate_it_finds_the_cheapest_way) {
    Arena arena = {0};
    Puzzle puzzle;
    Random random = random_seeded(1, 0);
    best_first_init(&puzzle.search, CAPACITY, &arena);
    for (int trial = 0; trial < 1000; trial++) {
        int least = scramble(&puzzle, &random);
        best_first_begin(&puzzle.search);
        add(&puzzle, 0, BEST_FIRST_NONE, 0);
        int node =
            best_first_run(&puzzle.search, &(StateSpace){follow_edges, is_goal, NULL, &puzzle});
        int walked = node == BEST_FIRST_NONE ? NO_WAY : 0;
        for (int parent; node > 0; node = parent) {
            parent = puzzle.search.nodes[node].parent;
            walked += puzzle.costs[state_of(&puzzle, parent)][state_of(&puzzle, node)];
        }
        assert_int_equal(walked, least);
    }
    arena_free(&arena);
}

static bool note_five(void *context, int node) {
    Puzzle *puzzle = context;
    puzzle->expanded[puzzle->expansions++] = node;
    return puzzle->expansions < 5;
}

// The first three nodes are of one kind, and the rest of another.
static int count_alike(void *context, int node) {
    const Puzzle *puzzle = context;
    int alike = 0;
    for (int index = 0; index < puzzle->expansions; index++)
        alike += (puzzle->expanded[index] < 3) == (node < 3);
    return alike;
}

TEST(a_growing_penalty_makes_kinds_take_turns_until_it_is_stopped) {
    Arena arena = {0};
    Puzzle puzzle = {0};
    best_first_init(&puzzle.search, 6, &arena);
    best_first_begin(&puzzle.search);
    for (int state = 0; state < 6; state++) {
        assert_int_equal(add(&puzzle, state, BEST_FIRST_NONE, 0), state);
        assert_int_equal(add(&puzzle, state, BEST_FIRST_NONE, 0), BEST_FIRST_NONE);
    }
    assert_int_equal(add(&puzzle, 6, BEST_FIRST_NONE, 0), BEST_FIRST_NONE); // it is full
    assert_int_equal(
        best_first_run(&puzzle.search, &(StateSpace){note_five, NULL, count_alike, &puzzle}),
        BEST_FIRST_NONE);
    const int order[STATES] = {0, 3, 1, 4, 2};
    assert_memory_equal(puzzle.expanded, order, sizeof order);
    arena_free(&arena);
}

static bool note_and_reopen(void *context, int node) {
    Puzzle *puzzle = context;
    best_first_reopen(&puzzle->search, node);
    return note_five(puzzle, node);
}

TEST(a_reopened_node_comes_round_again_and_a_closed_one_never) {
    Arena arena = {0};
    Puzzle puzzle = {0};
    best_first_init(&puzzle.search, 6, &arena);
    best_first_begin(&puzzle.search);
    for (int state = 0; state < 6; state++)
        add(&puzzle, state, BEST_FIRST_NONE, 0);
    best_first_close(&puzzle.search, 0);
    best_first_run(&puzzle.search, &(StateSpace){note_and_reopen, NULL, count_alike, &puzzle});
    const int order[STATES] = {1, 3, 1, 3, 1};
    assert_memory_equal(puzzle.expanded, order, sizeof order);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_modest_estimate_it_finds_the_cheapest_way),
        cmocka_unit_test(a_growing_penalty_makes_kinds_take_turns_until_it_is_stopped),
        cmocka_unit_test(a_reopened_node_comes_round_again_and_a_closed_one_never),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
