// The search against the definitions, worked out by plain recursion over every walk.
#include "ai/space_time_search.h"
#include "core/random.h"
#include "support/harness.h"

enum { SIDE = 6, HORIZON = 6, MARGIN = 3 };

static const Rect window = {1, 2, 4, 3};
static const Point start = {2, 3};

typedef struct {
    Grid grid;
    bool danger[HORIZON + 1][SIDE * SIDE];
} Yard;

static bool is_free(const Yard *yard, Point at, int turn) {
    return rect_contains(window, at) && grid_is_open(&yard->grid, at) &&
           (!yard->danger[turn][tile_of(yard->grid.size, at)] ||
            (turn == 0 && point_equal(at, start)));
}

// The four steps, and then a wait.
static Point after_move(Point at, int move) {
    return move < FOUR_WAYS ? point_step(at, move) : at;
}

static bool is_reachable(const Yard *yard, Point at, int turn) {
    if (turn == 0 || !is_free(yard, at, turn))
        return turn == 0 && point_equal(at, start);
    for (int move = 0; move <= FOUR_WAYS; move++)
        if (is_reachable(yard, after_move(at, move), turn - 1))
            return true;
    return false;
}

static bool can_last(const Yard *yard, Point at, int turn, int turns) {
    if (turn > HORIZON || !is_free(yard, at, turn))
        return false;
    for (int move = 0; move <= FOUR_WAYS; move++)
        if (turns == 1 || can_last(yard, after_move(at, move), turn + 1, turns - 1))
            return true;
    return false;
}

static void scatter(Yard *yard, SpaceTimeSearch *search, Random *random) {
    space_time_clear(search);
    for (Tile tile = 0; tile < SIDE * SIDE; tile++) {
        Point at = point_of(yard->grid.size, tile);
        grid_set(&yard->grid, tile, point_equal(at, start) || random_percent(random, 80));
        for (int turn = 0; turn <= HORIZON; turn++) {
            yard->danger[turn][tile] = random_percent(random, 35);
            space_time_forbid(search, &at, yard->danger[turn][tile], turn);
        }
        space_time_forbid(search, &at, 1, HORIZON + 1);
    }
    space_time_measure(search, start);
}

// Returns how many nodes are reachable but not safe, short of the horizon.
static int check_yard(const Yard *yard, SpaceTimeSearch *search) {
    int reachable = 0, traps = 0, last_turn = 0;
    for (int turn = 0; turn <= HORIZON; turn++)
        for (Tile tile = 0; tile < SIDE * SIDE; tile++)
            reachable += is_reachable(yard, point_of(yard->grid.size, tile), turn);
    space_time_begin(search, start);
    for (int32_t node; (node = space_time_expand(search)) >= 0; reachable--) {
        Point at = space_time_point(search, node);
        int turn = space_time_turn(search, node);
        assert_true(turn >= last_turn && is_reachable(yard, at, turn));
        assert_int_equal(space_time_is_safe(search, node), can_last(yard, at, turn, MARGIN));
        traps += !space_time_is_safe(search, node) && turn + MARGIN <= HORIZON;
        last_turn = turn;
    }
    assert_int_equal(reachable, 0);
    return traps;
}

TEST(it_reaches_what_some_walk_can_and_calls_safe_what_some_walk_can_outlast) {
    Arena arena = {0};
    Budget budget = {0};
    Random random = random_seeded(1, 0);
    Yard yard;
    grid_init(&yard.grid, (Size){SIDE, SIDE}, &arena);
    budget_begin(&budget, BUDGET_UNLIMITED, 1000);
    SpaceTimeSearch search = {&yard.grid, window, HORIZON, MARGIN, &budget};
    space_time_init(&search, &arena);
    int traps = 0;
    for (int round = 0; round < 100; round++) {
        scatter(&yard, &search, &random);
        traps += check_yard(&yard, &search);
    }
    assert_true(traps > 20);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reaches_what_some_walk_can_and_calls_safe_what_some_walk_can_outlast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
