// The searches against brute force, which knows nothing but the marks.
#include <string.h>

#include "core/random.h"
#include "support/harness.h"
#include "tictactoe/brains/mind.h"

// Compile with a larger number for a longer hunt.
#ifndef EFFORT
#define EFFORT 1
#endif

enum { MOST_EMPTY = 12, MOST_CODES = 531441, CLASSIC_CODES = 19683 };

// Remembers a score for each way of filling the tiles that were empty at the start.
typedef struct {
    Marks marks;
    Tile tiles[MOST_EMPTY];
    int count;
    int16_t scores[MOST_CODES]; // 1 too high, so that a zero has not been seen
} Brute;

static void brute_begin(Brute *brute, const Marks *marks) {
    size_t codes = 1;
    brute->marks = *marks;
    brute->count = 0;
    for (Tile tile = 0; tile < size_area(marks->size); tile++)
        if (marks->tiles[tile] == MARK_NONE) {
            brute->tiles[brute->count++] = tile;
            codes *= 3;
        }
    memset(brute->scores, 0, codes * sizeof *brute->scores);
}

static int brute_code(const Brute *brute) {
    int code = 0;
    for (int i = 0; i < brute->count; i++)
        code = 3 * code + brute->marks.tiles[brute->tiles[i]];
    return code;
}

static int brute_move(Brute *brute, Tile tile);

static int brute_value(Brute *brute) {
    int16_t *known = &brute->scores[brute_code(brute)];
    if (!*known) {
        int best = marks_empty_count(&brute->marks) ? -SCORE_INFINITE : 0;
        for (int i = 0; i < brute->count; i++)
            if (brute->marks.tiles[brute->tiles[i]] == MARK_NONE)
                best = max_int(best, brute_move(brute, brute->tiles[i]));
        *known = (int16_t)(best + 1);
    }
    return *known - 1;
}

static int brute_move(Brute *brute, Tile tile) {
    marks_place(&brute->marks, tile);
    int score =
        marks_wins_at(&brute->marks, tile) ? score_win_at(brute->marks.count) : -brute_value(brute);
    marks_lift(&brute->marks, tile);
    return score;
}

static int brute_traps(Brute *brute, Tile move) {
    int traps = 0;
    marks_place(&brute->marks, move);
    for (int i = 0; i < brute->count; i++)
        if (brute->marks.tiles[brute->tiles[i]] == MARK_NONE)
            traps += brute_move(brute, brute->tiles[i]) < 0;
    marks_lift(&brute->marks, move);
    return traps;
}

typedef struct {
    Arena arena;
    Brute *brute;
    Analysis *analysis;
} Bench;

static Bench open_bench(void) {
    Bench bench = {0};
    Question largest = {.method = METHOD_MASTER, .nodes = MASTER_NODES};
    marks_clear(&largest.marks, (Size){MOST_SIDE, MOST_SIDE}, 5);
    bench.brute = ARENA_NEW(&bench.arena, Brute);
    bench.analysis = solver_open(&largest, false, &bench.arena);
    return bench;
}

static const Analysis *ask(Bench *bench, const Marks *marks, Method method, int64_t nodes) {
    Budget budget = {0};
    solver_run(bench->analysis, &(Question){*marks, method, nodes, .luck = 7}, &budget);
    assert_in_range(bench->analysis->nodes, 1, nodes);
    return bench->analysis;
}

static void assert_within(Value value, int truth) {
    assert_true(value.least <= truth && truth <= value.most);
}

static void check_line(Brute *brute, const Line *line, int step, int truth) {
    if (step == line->length)
        return;
    assert_int_equal(brute->marks.tiles[line->moves[step]], MARK_NONE);
    assert_int_equal(brute_move(brute, line->moves[step]), truth);
    marks_place(&brute->marks, line->moves[step]);
    bool over =
        marks_wins_at(&brute->marks, line->moves[step]) || !marks_empty_count(&brute->marks);
    assert_int_equal(over, step + 1 == line->length);
    check_line(brute, line, step + 1, -truth);
    marks_lift(&brute->marks, line->moves[step]);
}

// The value, every move's value, the best line, and for the master its choice among draws.
static void check_solved(Bench *bench, Method method) {
    Brute *brute = bench->brute;
    const Analysis *analysis = ask(bench, &brute->marks, method, PLAIN_NODES);
    int truth = brute_value(brute);
    assert_true(value_is_proved(analysis->value));
    assert_int_equal(analysis->value.least, truth);
    assert_int_equal(analysis->best, analysis->line.moves[0]);
    check_line(brute, &analysis->line, 0, truth);
    for (int i = 0; i < analysis->moves.count; i++) {
        Move move = analysis->moves.moves[i];
        assert_within(analysis->values[move], brute_move(brute, move));
        assert_true(method == METHOD_ALPHABETA || value_is_proved(analysis->values[move]));
        if (method == METHOD_MASTER && truth == 0 && brute_move(brute, move) == 0)
            assert_true(brute_traps(brute, move) <= brute_traps(brute, analysis->best));
    }
}

static int check_from(Bench *bench, bool *seen, bool over) {
    Brute *brute = bench->brute;
    if (seen[brute_code(brute)])
        return 0;
    seen[brute_code(brute)] = true;
    if (over || marks_empty_count(&brute->marks) == 0) {
        const Analysis *analysis = ask(bench, &brute->marks, METHOD_MASTER, 1);
        assert_int_equal(analysis->best, NO_MOVE);
        assert_int_equal(analysis->value.most, over ? -score_win_at(brute->marks.count) : 0);
        return 1;
    }
    for (Method method = METHOD_MINIMAX; method < METHOD_COUNT; method++)
        check_solved(bench, method);
    int positions = 1;
    for (Tile tile = 0; tile < 9; tile++)
        if (brute->marks.tiles[tile] == MARK_NONE) {
            marks_place(&brute->marks, tile);
            positions += check_from(bench, seen, marks_wins_at(&brute->marks, tile));
            marks_lift(&brute->marks, tile);
        }
    return positions;
}

TEST(every_method_solves_all_5478_positions_of_3x3) {
    Bench bench = open_bench();
    Marks empty;
    marks_clear(&empty, (Size){3, 3}, 3);
    brute_begin(bench.brute, &empty);
    assert_int_equal(check_from(&bench, ARENA_ARRAY(&bench.arena, bool, CLASSIC_CODES), false),
                     5478);
    arena_free(&bench.arena);
}

// Plays at random without making a line, until few tiles are empty. False if that fails.
static bool make_late_position(Marks *marks, Random *random, int empty) {
    Size size = {random_between(random, 3, 7)};
    size.height = random_between(random, 4, 6);
    marks_clear(marks, size, random_between(random, 3, min_int(size.height, 5)));
    for (int tries = 0; marks_empty_count(marks) > empty && tries < 500; tries++) {
        Tile tile = random_below(random, size_area(size));
        if (marks->tiles[tile] != MARK_NONE)
            continue;
        // Positions with a threat on the board are mostly too easy.
        marks->k--;
        marks_place(marks, tile);
        bool is_loud = marks_wins_at(marks, tile);
        marks->k++;
        if (marks_wins_at(marks, tile) || (is_loud && random_percent(random, 95)))
            marks_lift(marks, tile);
    }
    return marks_empty_count(marks) == empty;
}

TEST(the_master_agrees_with_brute_force_late_on_larger_boards) {
    Bench bench = open_bench();
    Random random = random_seeded(1, 0);
    int outcomes[3] = {0};
    for (int round = 0; round < 250 * EFFORT; round++) {
        Marks marks;
        if (!make_late_position(&marks, &random, round % 50 ? random_between(&random, 5, 9) : 12))
            continue;
        brute_begin(bench.brute, &marks);
        int truth = brute_value(bench.brute);
        outcomes[1 + sign_int(truth)]++;
        check_solved(&bench, METHOD_MASTER);
        // Short of nodes, it may not know, but it is never wrong.
        for (int nodes = 1; nodes < 600; nodes *= 2) {
            const Analysis *analysis = ask(&bench, &marks, METHOD_MASTER, nodes);
            assert_within(analysis->value, truth);
            assert_int_equal(marks.tiles[analysis->best], MARK_NONE);
            if (analysis->value.least >= 0)
                assert_true(brute_move(bench.brute, analysis->best) >= analysis->value.least);
        }
    }
    assert_true(outcomes[0] > 3 && outcomes[1] > 30 && outcomes[2] > 30);
    arena_free(&bench.arena);
}

static Finding judge_without_haste(void *game, Window window) {
    Finding found = knowledge_plain.judge(game, window);
    found.value =
        found.ending == ENDING_GAME_OVER ? value_proved(sign_int(found.value.score)) : found.value;
    return found;
}

// The published count is for a search that does not mind how long a win takes.
TEST(alpha_beta_in_row_order_visits_the_published_18297_nodes) {
    Arena arena = {0};
    Knowledge *knowledge = ARENA_NEW(&arena, Knowledge);
    Marks empty;
    marks_clear(&empty, (Size){3, 3}, 3);
    position_load(&knowledge->position, &empty);
    MinimaxRules rules = knowledge_plain;
    rules.judge = judge_without_haste;
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, 1000);
    Minimax search = {&rules, knowledge, true, NULL, &budget, BUDGET_UNLIMITED};
    Choices moves;
    Line line;
    knowledge_list_empty(&knowledge->position, &moves);
    minimax_search(&search, &moves, 9, WHOLE_WINDOW, &line);
    assert_int_equal(1 + budget.spent, 18297);
    arena_free(&arena);
}

// On a large board there is no brute force, but a claimed win must come true in the time claimed.
TEST(a_win_by_threats_comes_true_on_a_large_board) {
    Bench bench = open_bench();
    Random random = random_seeded(2, 0);
    int wins = 0;
    for (int round = 0; round < 12 * EFFORT; round++) {
        Marks marks;
        marks_clear(&marks, (Size){11, 11}, 5);
        while (marks.count < 14) {
            Tile tile = tile_of(marks.size, point_of((Size){7, 7}, random_below(&random, 49))) + 24;
            if (marks.tiles[tile] == MARK_NONE)
                marks_place(&marks, tile);
        }
        int claim = ask(&bench, &marks, METHOD_MASTER, 8000)->value.least;
        for (Move move = bench.analysis->best; claim > 0;) {
            marks_place(&marks, move);
            if (marks_wins_at(&marks, move)) {
                assert_int_equal(marks.tiles[move], MARK_X);
                assert_true(marks.count <= score_mark_count(claim));
                wins++;
                break;
            }
            move = ask(&bench, &marks, METHOD_MASTER, 50000)->best;
        }
    }
    assert_true(wins >= 3);
    arena_free(&bench.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_solves_all_5478_positions_of_3x3),
        cmocka_unit_test(the_master_agrees_with_brute_force_late_on_larger_boards),
        cmocka_unit_test(alpha_beta_in_row_order_visits_the_published_18297_nodes),
        cmocka_unit_test(a_win_by_threats_comes_true_on_a_large_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
