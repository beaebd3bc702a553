// Rules, levels and brains, through whole games.
#include "engine/observation.h"
#include "games/tictactoe/moves.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/brains/review.h"
#include "tictactoe/rules/tick.h"

static Outcome outcome_after(const char *level, const char *moves) {
    Fixture *fixture = open_level(level);
    play(fixture, moves);
    Outcome outcome = fixture->match.world.now->outcome;
    fixture_close(fixture);
    return outcome;
}

TEST(k_or_more_in_any_direction_win_and_a_full_board_draws) {
    const char *classic = TWO_PEOPLE "size 3x3\n";
    assert_int_equal(outcome_after(classic, "a1 a2 b1 b2"), OUTCOME_PLAYING);
    assert_int_equal(outcome_after(classic, "a1 a2 b1 b2 c1"), OUTCOME_WON);
    assert_int_equal(outcome_after(classic, "a1 b1 a2 b2 c3 b3"), OUTCOME_LOST);
    assert_int_equal(outcome_after(classic, "a1 a2 b2 b1 c3"), OUTCOME_WON);
    assert_int_equal(outcome_after(classic, "c1 a2 b2 b1 a3"), OUTCOME_WON);
    assert_int_equal(outcome_after(classic, "a1 b2 b1 c1 a3 a2 c2 b3 c3"), OUTCOME_DRAW);
    assert_int_equal(outcome_after(classic, "b1 c1 a2 b2 c2 b3 a3 c3 a1"), OUTCOME_WON);
    const char *wide = TWO_PEOPLE "size 5x3\nk 3\n";
    assert_int_equal(outcome_after(wide, "d1 a3 e1 b3 a2"), OUTCOME_PLAYING);
    assert_int_equal(outcome_after(wide, "a1 a3 b1 b3 d1 d3 e1 e3 c1"), OUTCOME_WON);
}

TEST(nonsense_is_refused) {
    Fixture *fixture = open_level(TWO_PEOPLE "size 3x3\n");
    Match *match = &fixture->match;
    play(fixture, "b2");
    assert_contains(place(fixture, "b2"), "taken");
    assert_non_null(match_command(match, (Command){ACTION_PLACE, {3, 0}}));
    assert_non_null(match_command(match, (Command){ACTION_OPPONENT, .value = PLAYER_COUNT}));
    assert_non_null(match_command(match, (Command){ACTION_SIDE, .value = MARK_NONE}));
    play(fixture, "a1 b1 a2 b3");
    assert_contains(place(fixture, "c3"), "over");
    fixture_close(fixture);
}

static const Brain *rival_to_move(const Fixture *fixture) {
    Seating seating = tictactoe_seating(&fixture->match.world);
    return seating.moves[1] ? seating.brains[1] : NULL;
}

TEST(the_rival_takes_the_side_that_the_player_does_not) {
    Fixture *fixture = open_level("type tictactoe\nsize 3x3\nside o\n");
    assert_string_equal(rival_to_move(fixture)->name, "master");
    assert_null(fixture_input(fixture, (Input){'g'}));
    assert_null(rival_to_move(fixture));
    play(fixture, "b2");
    assert_null(fixture_input(fixture, (Input){'m'}));
    assert_null(rival_to_move(fixture));
    assert_null(fixture_input(fixture, (Input){'m'}));
    assert_string_equal(rival_to_move(fixture)->name, "random");
    fixture_close(fixture);
}

TEST(a_puzzle_is_lost_when_its_moves_run_out) {
    const char *puzzle = TWO_PEOPLE "within 2\nmap\nX..\n.O.\nO.X\n";
    assert_int_equal(outcome_after(puzzle, "c1 b1 c2"), OUTCOME_WON);
    assert_int_equal(outcome_after(puzzle, "c1 b1 b3"), OUTCOME_LOST);
}

TEST(impossible_levels_are_refused) {
    assert_contains(level_messages("type tictactoe\nsize 4x3\nk 5\n"),
                    "3:3: 5 in a row do not fit");
    assert_contains(level_messages("type tictactoe\nmap\nXX.\n...\n...\n"), "2 X and 0 O");
    assert_contains(level_messages("type tictactoe\nmap\nO..\n...\n...\n"), "0 X and 1 O");
    assert_contains(level_messages("type tictactoe\nmap\nOO.\nXXX\n...\n"), "4:1: X already has");
    assert_contains(level_messages("type tictactoe\nmap\nXOX\nXOO\nOXX\n"), "full");
    assert_string_equal(level_messages("type tictactoe\nsize 19x3\nk 19\n"), "");
}

static int64_t count_endings(Fixture *fixture) {
    World *world = &fixture->match.world;
    if (world_is_over(world)) {
        assert_int_not_equal(world->now->outcome, OUTCOME_WON);
        return 1;
    }
    if (match_is_rivals_turn(&fixture->match)) {
        match_tick(&fixture->match, false);
        return count_endings(fixture);
    }
    unsigned char keyframe[4096];
    assert_true(world->state.bytes <= sizeof keyframe);
    arena_save(&world->state, keyframe);
    int64_t endings = 0;
    for (Tile tile = 0; tile < 9; tile++) {
        if (!place(fixture, marks_name(&game_of(fixture)->marks, tile).text))
            endings += count_endings(fixture);
        world_restore(world, keyframe);
    }
    return endings;
}

TEST(no_sequence_of_moves_beats_the_master_on_3x3) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        const char *level = seed % 2 ? "type tictactoe\nsize 3x3\nside o\n" : "classic";
        Fixture *fixture = fixture_open("tictactoe", level, NULL, seed);
        assert_true(count_endings(fixture) > 50);
        fixture_close(fixture);
    }
}

TEST(seeds_vary_the_choice_among_the_moves_that_set_most_traps) {
    bool chosen[9] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Fixture *fixture = fixture_open("tictactoe", "classic", NULL, seed);
        match_tick(&fixture->match, true);
        chosen[tictactoe_last_move(game_of(fixture))] = true;
        fixture_close(fixture);
    }
    assert_memory_equal(chosen, ((bool[]){1, 0, 1, 0, 0, 0, 1, 0, 1}), sizeof chosen);
}

// Wins less losses, with each starting in turn.
static int lead_over(Player own, Player other, const char *size, int games) {
    int lead = 0;
    for (int game = 0; game < games; game++) {
        Text level = text_of("type tictactoe\nsize %s\nopponent %s\nside %s\n", size,
                             tictactoe_player_names[other], tictactoe_side_names[game % 2]);
        Fixture *fixture =
            fixture_open("tictactoe", level.text, tictactoe_player_names[own], (uint64_t)game);
        match_run(&fixture->match, MOST_TILES);
        Outcome outcome = fixture->match.world.now->outcome;
        lead += (outcome == OUTCOME_WON) - (outcome == OUTCOME_LOST);
        fixture_close(fixture);
    }
    return lead;
}

TEST(each_rung_of_the_ladder_beats_the_one_below_on_small_and_large_boards) {
    const Player ladder[] = {PLAYER_RANDOM, PLAYER_EASY, PLAYER_MEDIUM, PLAYER_HARD, PLAYER_EXPERT};
    for (int rung = 1; rung < COUNT_OF(ladder); rung++) {
        assert_true(lead_over(ladder[rung], ladder[rung - 1], "3x3", 400) > 10);
        assert_true(lead_over(ladder[rung], ladder[rung - 1], "13x13", 30) > 6);
    }
    assert_true(lead_over(PLAYER_MASTER, PLAYER_EXPERT, "3x3", 600) > 3);
}

static int blocks_in_200(const char *map, Tile block) {
    int blocks = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Fixture *fixture = fixture_open("tictactoe", map, "easy", seed);
        match_tick(&fixture->match, true);
        blocks += tictactoe_last_move(game_of(fixture)) == block;
        fixture_close(fixture);
    }
    return blocks;
}

TEST(easy_can_be_beaten_by_chance_and_misses_diagonals_most) {
    assert_true(lead_over(PLAYER_EASY, PLAYER_RANDOM, "3x3", 100) < 80);
    assert_in_range(blocks_in_200("type tictactoe\nmap\nXX.\nO..\n...\n", 2), 125, 165);
    assert_in_range(blocks_in_200("type tictactoe\nmap\nX..\nOX.\n...\n", 8), 65, 110);
}

TEST(each_puzzle_takes_exactly_the_moves_that_it_allows) {
    const char *names[] = {"win-in-2", "win-in-3", "win-in-4", "win-in-5", "win-in-6"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Fixture *fixture = open_level(names[i]);
        match_run(&fixture->match, MOST_TILES);
        assert_int_equal(fixture->match.world.now->outcome, OUTCOME_WON);
        assert_int_equal(tictactoe_moves_left(&fixture->match.world), 0);
        fixture_close(fixture);
    }
}

// On each of these boards, c1 either wins or blocks.
TEST(searching_brains_win_and_block_on_any_board) {
    const char *levels[] = {
        "type tictactoe\nmap\nXX.\nOO.\n...\n",
        "type tictactoe\nk 4\nmap\nOO.O....\n........\nX.......\n.X......\n.......X\n",
        "type tictactoe\nk 12\nmap\nOO.OOOOOOOOO\nXXXXX.XXXXX.\n...........X\n",
    };
    for (int i = 0; i < COUNT_OF(levels); i++)
        for (Player player = PLAYER_MINIMAX; player <= PLAYER_MASTER; player++) {
            Fixture *fixture =
                fixture_open("tictactoe", levels[i], tictactoe_player_names[player], 1);
            match_tick(&fixture->match, true);
            assert_int_equal(tictactoe_last_move(game_of(fixture)), 2);
            fixture_close(fixture);
        }
}

static void assert_review(const char *level, const char *moves, const char *blunder,
                          const char *better) {
    Fixture *fixture = open_level(level);
    play(fixture, moves);
    const Marks *marks = &game_of(fixture)->marks;
    Review review = review_game(&fixture->match.world);
    assert_int_equal(review.blunder, marks_tile_named(marks, blunder));
    assert_int_equal(review.better, marks_tile_named(marks, better));
    fixture_close(fixture);
}

TEST(the_review_finds_the_last_move_that_had_a_way_out) {
    const char *classic = TWO_PEOPLE "size 3x3\n";
    assert_review(classic, "a1 b1 b2 c3 a3 a2 c1", "b1", "b2");
    assert_review(classic, "a1 b2 b1 c3 c1", "c3", "c1");
    assert_review(classic, "a1 b2 b1 c1 a3 a2 c2 b3 c3", "", "");
    assert_review(TWO_PEOPLE "map\nXOX\nO..\nOX.\n", "c3 b2 c2", "", "");
    assert_review(TWO_PEOPLE "within 2\nmap\nXOX\nO..\nOX.\n", "b2 c3 c2", "b2", "c3");
}

static const char *send_text(Fixture *fixture, const char *text) {
    Command command;
    char trouble[200];
    assert_true(
        command_parse(fixture->level.game->actions, text, &command, trouble, sizeof trouble));
    return match_command(&fixture->match, command);
}

static void assert_observes(const Fixture *fixture, int seat, const char *part) {
    char text[1024] = "";
    FILE *out = fmemopen(text, sizeof text - 1, "w");
    observation_write(&fixture->match.world, seat, fixture->match.minds[seat].refusal, NULL, out);
    fclose(out);
    assert_contains(text, part);
}

TEST(each_seat_observes_the_board_that_typed_commands_made) {
    Fixture *fixture = open_level("classic");
    assert_null(send_text(fixture, "opponent human"));
    assert_null(send_text(fixture, "side o"));
    assert_int_equal(match_persons_seat(&fixture->match), 1);
    assert_null(send_text(fixture, "place b1"));
    match_end_turn(&fixture->match);
    assert_observes(fixture, 0, "\"move\":\"b1\",\"k\":3,\"you\":\"o\",\"turn\":\"o\"");
    assert_observes(fixture, 1, "\"you\":\"x\",\"turn\":\"o\",\"map\":[\".X.\",\"...\",\"...\"]");
    fixture_close(fixture);

    fixture = open_level("win-in-3");
    assert_observes(fixture, 0, "\"moves_left\":3");
    fixture_close(fixture);
}

TEST(the_largest_board_is_played_to_its_corner) {
    Fixture *fixture = open_level(TWO_PEOPLE "size 20x20\n");
    const char *moves[] = {"p16", "a1", "q17", "a2", "r18", "a3", "s19", "a4"};
    for (int i = 0; i < COUNT_OF(moves); i++)
        assert_null(place(fixture, moves[i]));
    match_run(&fixture->match, MOST_TILES);
    assert_int_equal(fixture->match.world.now->score, 2 + 400 - 9);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k_or_more_in_any_direction_win_and_a_full_board_draws),
        cmocka_unit_test(nonsense_is_refused),
        cmocka_unit_test(the_rival_takes_the_side_that_the_player_does_not),
        cmocka_unit_test(a_puzzle_is_lost_when_its_moves_run_out),
        cmocka_unit_test(impossible_levels_are_refused),
        cmocka_unit_test(no_sequence_of_moves_beats_the_master_on_3x3),
        cmocka_unit_test(seeds_vary_the_choice_among_the_moves_that_set_most_traps),
        cmocka_unit_test(each_rung_of_the_ladder_beats_the_one_below_on_small_and_large_boards),
        cmocka_unit_test(easy_can_be_beaten_by_chance_and_misses_diagonals_most),
        cmocka_unit_test(each_puzzle_takes_exactly_the_moves_that_it_allows),
        cmocka_unit_test(searching_brains_win_and_block_on_any_board),
        cmocka_unit_test(the_review_finds_the_last_move_that_had_a_way_out),
        cmocka_unit_test(each_seat_observes_the_board_that_typed_commands_made),
        cmocka_unit_test(the_largest_board_is_played_to_its_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
