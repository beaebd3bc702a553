// Forced wins and generated puzzles, against a brute force that knows only the rules.
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "games/tictactoe/moves.h"
#include "tictactoe/rules/forced_win.h"

static bool completes(Marks *marks, Tile tile, Mark mark) {
    if (marks->tiles[tile] != MARK_NONE)
        return false;
    marks->tiles[tile] = (uint8_t)mark;
    bool wins = marks_wins_at(marks, tile);
    marks->tiles[tile] = MARK_NONE;
    return wins;
}

static Tile find_win(Marks *marks, Mark mark) {
    for (Tile tile = 0; tile < size_area(marks->size); tile++)
        if (completes(marks, tile, mark))
            return tile;
    return NO_TILE;
}

static int count_answers(Marks *marks, int moves, int most);

// Every reply is tried, unless one must block.
static bool wins_in_time(Marks *marks, Tile tile, int moves) {
    Mark attacker = marks_turn(marks);
    if (completes(marks, tile, attacker))
        return true;
    if (moves == 1 || marks->tiles[tile] != MARK_NONE)
        return false;
    marks_place(marks, tile);
    bool wins = marks_empty_count(marks) > 0 && find_win(marks, mark_other(attacker)) == NO_TILE;
    Tile block = wins ? find_win(marks, attacker) : NO_TILE;
    wins &= block != NO_TILE || moves > 2;
    for (Tile reply = 0; reply < size_area(marks->size) && wins; reply++) {
        if (marks->tiles[reply] != MARK_NONE || (block != NO_TILE && reply != block))
            continue;
        marks_place(marks, reply);
        wins = count_answers(marks, moves - 1, 1) > 0;
        marks_lift(marks, reply);
    }
    marks_lift(marks, tile);
    return wins;
}

static int count_answers(Marks *marks, int moves, int most) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(marks->size) && count < most; tile++)
        count += wins_in_time(marks, tile, moves);
    return count;
}

static Marks scatter(Random *random, Size size, int k, int empty) {
    Marks marks;
    marks_clear(&marks, size, k);
    for (int tries = 0; tries < 500 && marks_empty_count(&marks) > empty; tries++) {
        Tile tile = random_below(random, size_area(size));
        if (marks.tiles[tile] == MARK_NONE && !completes(&marks, tile, marks_turn(&marks)))
            marks_place(&marks, tile);
    }
    return marks;
}

TEST(the_search_finds_the_very_moves_that_brute_force_does) {
    static Position position;
    Random random = random_seeded(1, 0);
    int wins = 0;
    for (int trial = 0; trial < 600; trial++) {
        Marks marks = trial % 3 ? scatter(&random, (Size){5, 5}, 4, 11 + trial % 7)
                                : scatter(&random, (Size){4, 3}, 3, 1 + trial % 11);
        Budget budget = {0};
        budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
        position_load(&position, &marks);
        ForcedWin exact = {&position, &budget}, forcing = {&position, &budget, true};
        int moves = 1 + trial % 4, expected = count_answers(&marks, moves, MOST_TILES);
        Tile tiles[MOST_TILES];
        assert_int_equal(forced_win_list(&exact, moves, tiles, MOST_TILES), expected);
        assert_int_equal(forced_win_exists(&exact, moves), expected > 0);
        assert_true(expected > 0 || !forced_win_exists(&forcing, moves));
        wins += expected > 0;
    }
    assert_in_range(wins, 100, 500);
}

static Level generate(uint64_t seed, const char *within, const char *size) {
    LevelSource source = {catalog_find_game("tictactoe"), "random"};
    if (within)
        source.overrides[source.override_count++] = (Override){"within", within};
    if (size)
        source.overrides[source.override_count++] = (Override){"size", size};
    Level level;
    Problems problems;
    assert_true(level_load(&level, &source, seed, &problems));
    return level;
}

TEST(a_puzzle_has_one_answer_and_no_quicker_win) {
    const struct {
        const char *within, *size;
        uint64_t seeds;
    } kinds[] = {{"2", NULL, 20}, {"3", NULL, 20}, {"4", "5x5", 10}, {"5", "5x5", 3}};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
        for (uint64_t seed = 1; seed <= kinds[kind].seeds; seed++) {
            Level level = generate(seed, kinds[kind].within, kinds[kind].size);
            Marks marks;
            tictactoe_read_marks(&level, &marks);
            int moves = level_number(&level, SETTING_WITHIN);
            assert_int_equal(count_answers(&marks, moves, 2), 1);
            assert_int_equal(count_answers(&marks, moves - 1, 1), 0);
            assert_int_equal(find_win(&marks, marks_turn_after(&marks, 1)), NO_TILE);
            level_free(&level);
        }
}

TEST(puzzles_vary_and_the_master_needs_every_move_of_each) {
    enum { SEEDS = 40 };
    static Marks seen[SEEDS];
    unsigned lengths = 0, widths = 0, sides = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Fixture *fixture = fixture_open("tictactoe", "random", NULL, (uint64_t)seed);
        seen[seed] = game_of(fixture)->marks;
        for (int earlier = 0; earlier < seed; earlier++)
            assert_false(marks_equal(&seen[earlier], &seen[seed]));
        lengths |= 1U << tictactoe_moves_left(&fixture->match.world);
        widths |= 1U << seen[seed].size.width;
        sides |= 1U << game_of(fixture)->side;
        match_run(&fixture->match, MOST_TILES);
        assert_int_equal(fixture->match.world.now->outcome, OUTCOME_WON);
        assert_int_equal(tictactoe_moves_left(&fixture->match.world), 0);
        fixture_close(fixture);
    }
    assert_int_equal(__builtin_popcount(lengths), 3);
    assert_int_equal(__builtin_popcount(widths), 4);
    assert_int_equal(__builtin_popcount(sides), 2);
}

TEST(a_size_alone_gives_an_opening_and_an_impossible_puzzle_says_so) {
    Level level = generate(1, NULL, "9x9");
    assert_int_equal(level_count(&level, '.'), 81 - 2);
    assert_false(level.values[SETTING_WITHIN].given);
    level_free(&level);
    level = generate(1, "5", "3x3");
    assert_contains(level.hint, "No win in 5 could be composed");
    level_free(&level);
}

TEST(a_puzzles_answer_is_shown_only_on_request) {
    Fixture *fixture = open_level(TWO_PEOPLE "within 2\nmap\nXOX\nO..\nOX.\n");
    fixture->view.layers = LAYER_BIT(LAYER_VIEW);
    fixture_input(fixture, (Input){PRESS_BACKSPACE});
    assert_null(strstr(fixture_screen(fixture, true), "forks"));
    fixture->view.hint = true;
    assert_contains(fixture_screen(fixture, true), "x^ forks");
    fixture->view.hint = false;
    play(fixture, "b2 c3 c2");
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, "X lost it at b2; press f");
    assert_null(strstr(screen, "was right"));
    fixture->view.layers = LAYER_BIT(LAYER_FIELD);
    assert_contains(fixture_screen(fixture, true), "c3 was right");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_the_very_moves_that_brute_force_does),
        cmocka_unit_test(a_puzzle_has_one_answer_and_no_quicker_win),
        cmocka_unit_test(puzzles_vary_and_the_master_needs_every_move_of_each),
        cmocka_unit_test(a_size_alone_gives_an_opening_and_an_impossible_puzzle_says_so),
        cmocka_unit_test(a_puzzles_answer_is_shown_only_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
