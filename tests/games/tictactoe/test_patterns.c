// The board of patterns, and the wins that are found on it, against the lanes, which share no code
// with it.
#include <string.h>

#include "core/random.h"
#include "support/harness.h"
#include "tictactoe/brains/patterns/fours.h"
#include "tictactoe/brains/patterns/judgement.h"
#include "tictactoe/brains/patterns/weights.h"
#include "tictactoe/brains/solver.h"
#include "tictactoe/rules/tactics.h"

static Patterns kept, fresh;
static Position lanes;

static Tile random_empty(const Marks *marks, Random *random) {
    for (;;) {
        Tile tile = random_below(random, size_area(marks->size));
        if (marks->tiles[tile] == MARK_NONE)
            return tile;
    }
}

static void assert_as_if_loaded(void) {
    patterns_load(&fresh, &kept.marks);
    assert_int_equal(patterns_guess(&kept), patterns_guess(&fresh));
    assert_int_equal(kept.totals.key, fresh.totals.key);
    for (Tile tile = 0; tile < size_area(kept.marks.size); tile++)
        if (kept.marks.tiles[tile] == MARK_NONE)
            assert_memory_equal(&kept.spots[tile], &fresh.spots[tile], sizeof(Spot));
}

static void assert_same_tiles(const Move *moves, int count, const Tile *tiles, int tile_count) {
    int balance[MOST_TILES] = {0};
    assert_int_equal(count, tile_count);
    for (int i = 0; i < count; i++)
        balance[moves[i]]++, balance[tiles[i]]--;
    assert_memory_equal(balance, (int[MOST_TILES]){0}, sizeof balance);
}

// Returns whether there was a fork to defend against.
static bool check_tactics(void) {
    Move moves[MOST_TILES];
    Tile tiles[MOST_TILES];
    int fives = 0;
    position_load(&lanes, &kept.marks);
    for (Mark player = MARK_X; player <= MARK_O; player++) {
        int count = tactics_threats(&lanes, player, tiles, MOST_TILES);
        assert_same_tiles(moves, patterns_list(&kept, player, FORCE_BIT(FORCE_FIVE), moves), tiles,
                          count);
        if (count == 0)
            assert_same_tiles(moves, patterns_list(&kept, player, FORCE_BIT(FORCE_FORK), moves),
                              tiles, tactics_forks(&lanes, player, tiles, MOST_TILES));
        fives += count;
    }
    Candidates listed;
    Choices defences;
    if (fives || !tactics_fork_defences(&lanes, &defences))
        return false;
    judgement_rules.list(&kept, &listed.choices, listed.appeals);
    for (int i = 0; i < defences.count; i++)
        tiles[i] = defences.moves[i];
    if (defences.count > 1 || listed.choices.count > 1)
        assert_same_tiles(listed.choices.moves, listed.choices.count, tiles, defences.count);
    return true;
}

TEST(patterns_that_are_kept_up_agree_with_a_recount_and_with_the_lanes) {
    Random random = random_seeded(1, 0);
    int defended = 0;
    combinations_tabulate(&kept.tables, &weights_fitted);
    combinations_tabulate(&fresh.tables, &weights_fitted);
    for (int game = 0; game < 60; game++) {
        Marks marks;
        marks_clear(&marks, (Size){random_between(&random, 4, MOST_SIDE), 5 + game % 16}, FIVE);
        patterns_load(&kept, &marks);
        while (marks_empty_count(&kept.marks) > 0) {
            Tile tile = random_empty(&kept.marks, &random);
            patterns_play(&kept, tile);
            if (marks_wins_at(&kept.marks, tile))
                break;
            if (random_percent(&random, 30))
                patterns_undo(&kept, tile);
            assert_as_if_loaded();
            defended += check_tactics();
        }
    }
    assert_true(defended > 100);
}

// The same few marks in the middle of a board, as they are or turned over its diagonal.
static int guess_in_the_middle(Random random, int side, bool is_turned) {
    Marks marks;
    marks_clear(&marks, (Size){side, side}, FIVE);
    while (marks.count < 5) {
        Point at = point_of((Size){3, 3}, random_below(&random, 9));
        at = point_add(is_turned ? (Point){at.y, at.x} : at, (Point){side / 2 - 1, side / 2 - 1});
        if (marks.tiles[tile_of(marks.size, at)] == MARK_NONE)
            marks_place(&marks, tile_of(marks.size, at));
    }
    patterns_load(&fresh, &marks);
    return patterns_guess(&fresh);
}

TEST(a_guess_depends_on_neither_the_open_ground_nor_the_way_up) {
    int least = 0, most = 0;
    combinations_tabulate(&fresh.tables, &weights_fitted);
    for (uint64_t seed = 0; seed < 50; seed++) {
        int guess = guess_in_the_middle(random_seeded(seed, 0), 19, false);
        assert_int_equal(guess, guess_in_the_middle(random_seeded(seed, 0), 19, true));
        assert_int_equal(guess, guess_in_the_middle(random_seeded(seed, 0), 20, false));
        least = min_int(least, guess);
        most = max_int(most, guess);
    }
    assert_true(most - least > 2 * SELECTIVE_DOUBLING);
}

static Analysis *open_master(Marks *marks, int side, Arena *arena) {
    marks_clear(marks, (Size){side, side}, FIVE);
    return solver_open(&(Question){*marks, METHOD_MASTER, 100000}, false, arena);
}

static void ask(Analysis *analysis, const Marks *marks, int64_t nodes) {
    solver_run(analysis, &(Question){*marks, METHOD_MASTER, nodes}, &(Budget){0});
    assert_in_range(analysis->nodes, 1, nodes);
    assert_int_equal(marks->tiles[analysis->best], MARK_NONE);
}

// The line of a win must be legal, and end with the winner's five.
static void assert_line_wins(const Analysis *analysis) {
    Marks marks = analysis->question.marks;
    for (int i = 0; i < analysis->line.length; i++) {
        Move move = analysis->line.moves[i];
        assert_int_equal(marks.tiles[move], MARK_NONE);
        marks_place(&marks, move);
        assert_int_equal(marks_wins_at(&marks, move), i + 1 == analysis->line.length);
    }
    assert_int_equal(analysis->line.length % 2, 1);
    assert_true(marks.count <= score_mark_count(analysis->value.least));
}

TEST(a_win_by_fours_takes_thousands_of_nodes_however_many_are_allowed) {
    char moves[] = "g9 h8 d4 e7 i8 i10 h9 f4 e9 g5 l10 j5 j4 e6 k10 h12 h4 l11 g11 i9 g7 k7 e5 "
                   "f11 j9 l5 k12 g4 d6 i11";
    Arena arena = {0};
    Marks marks;
    Analysis *analysis = open_master(&marks, 15, &arena);
    for (char *name = strtok(moves, " "); name; name = strtok(NULL, " "))
        marks_place(&marks, marks_tile_named(&marks, name));
    ask(analysis, &marks, 5000000);
    assert_true(analysis->value.least > 0);
    assert_in_range(analysis->nodes, 1, 9999);
    assert_line_wins(analysis);
    arena_free(&arena);
}

// The exhaustive search over lanes, which prunes nothing on a guess, must reach the same score.
static bool is_confirmed(const Analysis *analysis, Arena *arena) {
    static Knowledge knowledge;
    TranspositionTable table;
    Budget budget = {0};
    Choices only = choices_only(analysis->best);
    int win = analysis->value.least;
    transposition_init(&table, 100000, arena);
    position_load(&knowledge.position, &analysis->question.marks);
    knowledge.attacker = marks_turn(&analysis->question.marks);
    budget_begin(&budget, BUDGET_UNLIMITED, 1000);
    Minimax search = {&knowledge_proving, &knowledge, true, &table, &budget, 20000};
    Value found = minimax_search(&search, &only, 0, (Window){win - 1, win}, &(Line){0}).value;
    assert_true(found.most >= win);
    return found.least >= win;
}

TEST(the_wins_that_it_claims_in_its_own_games_are_real) {
    Arena arena = {0};
    Marks empty;
    Analysis *analysis = open_master(&empty, 13, &arena);
    Random random = random_seeded(3, 0);
    int confirmed = 0;
    for (int game = 0; game < 12; game++) {
        Marks marks = empty;
        while (marks.count < 6)
            marks_place(&marks, random_empty(&marks, &random));
        do {
            ask(analysis, &marks, marks.count % 2 ? 1 + game * 50 : 3000);
            if (analysis->value.least > 0)
                confirmed += is_confirmed(analysis, &arena);
            marks_place(&marks, analysis->best);
        } while (!marks_wins_at(&marks, analysis->best) && marks.count < 80);
    }
    assert_true(confirmed > 30);
    arena_free(&arena);
}

TEST(a_win_with_a_quiet_move_in_it_is_proved) {
    const char *output;
    run_shell(
        &output,
        "gridwit solve 10x10 5 g7f10d8f8e10c6g4c4e4g6d4b4a4d6g10e8e9e5d9f5a7c9f4 --nodes 100000");
    assert_contains(output, "win for O");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_that_are_kept_up_agree_with_a_recount_and_with_the_lanes),
        cmocka_unit_test(a_guess_depends_on_neither_the_open_ground_nor_the_way_up),
        cmocka_unit_test(a_win_by_fours_takes_thousands_of_nodes_however_many_are_allowed),
        cmocka_unit_test(a_win_with_a_quiet_move_in_it_is_proved),
        cmocka_unit_test(the_wins_that_it_claims_in_its_own_games_are_real),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
