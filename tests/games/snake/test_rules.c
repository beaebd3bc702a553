#include "engine/observation.h"
#include "snake_fixture.h"

// The snake starts at 2,4.
static Fixture *open_eight(int length) {
    Fixture *fixture = open_board((Size){8, 8}, length, NULL, 1);
    put_food(fixture, (Point){7, 7});
    return fixture;
}

static void assert_head_at(const Fixture *fixture, int x, int y) {
    assert_int_equal(outcome_of(fixture), OUTCOME_PLAYING);
    assert_int_equal(snake_head(snake_of(fixture)), tile_of(fixture->level.size, (Point){x, y}));
}

TEST(it_waits_for_the_first_key_whichever_way_that_points) {
    for (const char *key = "nesw"; *key; key++) {
        Fixture *fixture = open_eight(3);
        assert_true(fixture->match.world.now->waiting);
        press(fixture, (char[]){*key, 0});
        assert_false(fixture->match.world.now->waiting);
        fixture_close(fixture);
    }
}

TEST(it_unrolls_and_grows_on_the_move_that_eats) {
    Fixture *fixture = open_eight(3);
    const SnakeState *state = snake_of(fixture)->state;
    for (int move = 1; move <= 3; move++) {
        press(fixture, ".");
        assert_int_equal(state->covered, min_int(3, move + 1));
    }
    put_food(fixture, (Point){6, 4});
    press(fixture, ".");
    assert_int_equal(state->covered, 4);
    assert_int_equal(fixture->match.world.now->score, 4);
    fixture_close(fixture);
}

TEST(two_quick_turns_are_both_taken_in_order) {
    Fixture *fixture = open_eight(3);
    press(fixture, "e..nw.");
    assert_head_at(fixture, 4, 3);
    press(fixture, ".");
    assert_head_at(fixture, 3, 3);
    fixture_close(fixture);
}

TEST(a_reversal_is_ignored_even_behind_a_waiting_turn) {
    Fixture *fixture = open_eight(3);
    press(fixture, "e..w.");
    assert_head_at(fixture, 5, 4);
    press(fixture, "ns..");
    assert_head_at(fixture, 5, 2);
    fixture_close(fixture);
}

TEST(a_held_key_builds_no_backlog) {
    Fixture *fixture = open_eight(3);
    press(fixture, "e.nnnnnnnn.nnnne.");
    assert_head_at(fixture, 4, 3);
    fixture_close(fixture);
}

static const char *send_command(Fixture *fixture, const char *text) {
    Command command;
    char trouble[200];
    assert_true(
        command_parse(fixture->level.game->actions, text, &command, trouble, sizeof trouble));
    return match_command(&fixture->match, command);
}

TEST(naming_the_present_heading_is_neither_refused_nor_queued) {
    Fixture *fixture = open_eight(3);
    for (int move = 0; move < 3; move++) {
        assert_null(send_command(fixture, "east"));
        assert_null(send_command(fixture, "east"));
        press(fixture, ".");
    }
    assert_non_null(send_command(fixture, "west"));
    assert_null(send_command(fixture, "north"));
    press(fixture, ".");
    assert_head_at(fixture, 5, 3);
    fixture_close(fixture);
}

TEST(backspace_drops_the_turns_that_are_waiting) {
    Fixture *fixture = open_eight(3);
    press(fixture, "e.nw");
    assert_null(fixture_input(fixture, (Input){.key = PRESS_BACKSPACE}));
    assert_non_null(send_command(fixture, "cancel"));
    press(fixture, "s.");
    assert_head_at(fixture, 3, 5);
    fixture_close(fixture);
}

TEST(the_observation_has_the_body_head_first_and_no_start_marker) {
    Fixture *fixture = open_eight(3);
    press(fixture, "e.n.ws");
    char line[600] = "";
    FILE *out = fmemopen(line, sizeof line, "w");
    observation_write(&fixture->match.world, 0, fixture->match.minds[0].refusal, NULL, out);
    fclose(out);
    assert_contains(line, "\"goal\":64,\"heading\":\"north\",\"turns\":[\"west\",\"south\"]");
    assert_contains(line, "\"body\":[[3,3],[3,4],[2,4]]");
    assert_null(strchr(line, SNAKE_START));
    fixture_close(fixture);
}

TEST(only_a_snake_with_no_neck_can_turn_back) {
    Fixture *fixture = open_eight(1);
    press(fixture, "e.w.");
    assert_head_at(fixture, 2, 4);
    put_food(fixture, (Point){3, 4});
    press(fixture, "ew..");
    assert_head_at(fixture, 4, 4);
    fixture_close(fixture);
}

TEST(the_head_may_enter_the_tile_that_the_tail_is_leaving) {
    Fixture *fixture = open_eight(4);
    press(fixture, "e.n.w.s.e.");
    assert_head_at(fixture, 3, 4);
    assert_int_equal(snake_of(fixture)->state->tail_follows, 2);
    fixture_close(fixture);
}

TEST(a_tail_that_is_not_leaving_is_a_crash_and_so_is_the_edge) {
    const char *const crashes[] = {"e.n.w.s.", "w..."};
    for (int index = 0; index < COUNT_OF(crashes); index++) {
        Fixture *fixture = open_eight(5);
        press(fixture, crashes[index]);
        assert_int_equal(outcome_of(fixture), OUTCOME_LOST);
        assert_contains(fixture_screen(fixture, true), index ? "into the wall" : "into itself");
        fixture_close(fixture);
    }
}

TEST(the_goal_length_wins) {
    Fixture *fixture = fixture_open("snake", "type snake\nsize 8x8\ngoal 9\n", NULL, 1);
    match_run(&fixture->match, INT64_MAX);
    assert_int_equal(fixture->match.world.now->score, 9);
    expect_win(fixture);
}

TEST(four_areas_of_moves_with_no_meal_is_a_stall) {
    Fixture *fixture = open_eight(3);
    while (!fixture->match.world.now->stalled)
        press(fixture, "e.n.w.s.");
    assert_int_equal(fixture->match.world.now->tick, 4 * 64);
    assert_string_equal(match_result(&fixture->match), "timeout");
    fixture_close(fixture);
}

TEST(food_is_uniform_over_the_free_tiles) {
    enum { GAMES = 2800, EXPECTED = GAMES / 14 };
    Fixture *fixture =
        fixture_open("snake", "type snake\ngoal 9\nmap\n@...\n.#..\n....\n....\n", "bfs", 1);
    int counts[16] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        World world;
        world_open(&world, &fixture->level, (uint64_t)seed);
        counts[((Snake *)world.self)->state->food]++;
        world_close(&world);
    }
    for (Tile tile = 0; tile < 16; tile++) {
        int expected = fixture->level.tiles[tile] == '.' ? EXPECTED : 0;
        assert_in_range(counts[tile], expected * 3 / 4, expected * 5 / 4);
    }
    fixture_close(fixture);
}

TEST(levels_are_refused_or_warned_of_with_the_place) {
    static const char *const cases[][2] = {
        {"map\n....\n....\n....\n....\n", "no start"},
        {"map\n@...\n..@.\n....\n....\n", ":4:3: one start too many"},
        {"size 4x4\nlength 16\n", "less than the 16 tiles"},
        {"size 4x4\ngoal 17\n", "more than the 16 tiles"},
        {"size 4x4\ngoal 3\n", "more than the starting length"},
        {"map\n@#..\n##..\n....\n....\n", "the 1 tile that"},
        {"map\n@.#.\n..#.\n..#.\n..#.\n", "unreachable"},
        {"map\n@...\n..##\n....\n....\n", "dead end"},
        {"map\n@....\n.#.#.\n.....\n.....\n", "no cycle"},
        {"size 5x5\nlength 22\n", "before it has unrolled"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char text[100];
        snprintf(text, sizeof text, "type snake\n%s", cases[index][0]);
        assert_contains(level_messages(text), cases[index][1]);
    }
}

TEST(the_trace_ends_with_no_food_on_a_full_board) {
    const char *output;
    assert_int_equal(run_shell(&output, "gridwit sim snake --size 4x4 --length 1 --seed 1 --trace"),
                     0);
    assert_contains(output, "\"head\":[1,2]");
    assert_contains(output, "\"food\":null,\"length\":16");
    assert_contains(output, "\"tail_follows\":");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_for_the_first_key_whichever_way_that_points),
        cmocka_unit_test(it_unrolls_and_grows_on_the_move_that_eats),
        cmocka_unit_test(two_quick_turns_are_both_taken_in_order),
        cmocka_unit_test(a_reversal_is_ignored_even_behind_a_waiting_turn),
        cmocka_unit_test(a_held_key_builds_no_backlog),
        cmocka_unit_test(naming_the_present_heading_is_neither_refused_nor_queued),
        cmocka_unit_test(backspace_drops_the_turns_that_are_waiting),
        cmocka_unit_test(the_observation_has_the_body_head_first_and_no_start_marker),
        cmocka_unit_test(only_a_snake_with_no_neck_can_turn_back),
        cmocka_unit_test(the_head_may_enter_the_tile_that_the_tail_is_leaving),
        cmocka_unit_test(a_tail_that_is_not_leaving_is_a_crash_and_so_is_the_edge),
        cmocka_unit_test(the_goal_length_wins),
        cmocka_unit_test(four_areas_of_moves_with_no_meal_is_a_stall),
        cmocka_unit_test(food_is_uniform_over_the_free_tiles),
        cmocka_unit_test(levels_are_refused_or_warned_of_with_the_place),
        cmocka_unit_test(the_trace_ends_with_no_food_on_a_full_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
