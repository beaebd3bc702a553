#include "snake_fixture.h"

static int64_t moves_to_fill(Size size, const char *brain, int games) {
    int64_t moves = 0;
    for (int seed = 0; seed < games; seed++)
        moves += expect_win(open_board(size, 1, brain, seed));
    return moves / games;
}

TEST(each_brain_that_fills_the_board_is_quicker_than_the_last) {
    Size size = {10, 10};
    assert_in_range(moves_to_fill(size, "cycle", 20), 2300, 2700);
    assert_in_range(moves_to_fill(size, "shortcut", 20), 1300, 1635);
    assert_in_range(moves_to_fill(size, "planner", 12), 660, 950);
}

TEST(bfs_traps_itself_where_safe_lives_on) {
    for (int seed = 0; seed < 8; seed++) {
        Fixture *rash = open_board((Size){10, 10}, 3, "bfs", seed);
        Fixture *safe = open_board((Size){10, 10}, 3, "safe", seed);
        match_run(&rash->match, INT64_MAX);
        match_run(&safe->match, INT64_MAX);
        assert_int_equal(outcome_of(rash), OUTCOME_LOST);
        assert_in_range(rash->match.world.now->score, 8, 70);
        assert_in_range(safe->match.world.now->score, 90, 100);
        assert_false(safe->match.world.now->stalled);
        fixture_close(rash);
        fixture_close(safe);
    }
}

TEST(boards_of_every_parity_are_filled) {
    for (int brain = SNAKE_CYCLE; brain <= SNAKE_PLANNER; brain++)
        for (int width = 4; width <= 7; width++)
            for (int height = 4; height <= 7; height++)
                for (int length = 1; length <= 9; length += 4)
                    expect_win(open_board((Size){width, height}, length, brain_name(brain),
                                          width * height + length));
}

TEST(blocks_are_found_at_any_offset) {
    static const char *const maps[] = {
        "@.....\n......\n..##..\n..##..\n......\n......\n",
        "#@.....\n#......\n#..##..\n#..##..\n#......\n#......\n",
        "######\n@.....\n......\n..##..\n..##..\n......\n......\n",
        "#######\n###....\n###...@\n#......\n#......\n",
    };
    for (int index = 0; index < COUNT_OF(maps); index++) {
        char text[100];
        snprintf(text, sizeof text, "type snake\nmap\n%s", maps[index]);
        assert_string_equal(level_messages(text), "");
        expect_win(fixture_open("snake", text, NULL, 1));
    }
}

// The planner takes too long over these for a test, and the benchmark has it play them all.
TEST(shipped_and_random_levels_have_a_cycle) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("snake"));
    assert_true(shelf->level_count >= 8);
    for (int index = 0; index < shelf->level_count; index++)
        expect_win(fixture_open("snake", shelf->levels[index].name, "shortcut", 1));
    for (uint64_t seed = 0; seed < 20; seed++)
        expect_win(fixture_open("snake", "random", "shortcut", seed));
}

TEST(any_brain_takes_over_from_any_other) {
    for (int from = 0; from < SNAKE_BRAIN_COUNT; from++)
        for (int to = SNAKE_CYCLE; to <= SNAKE_PLANNER; to++)
            for (int side = 8; side <= 9; side++) {
                Fixture *fixture = open_board((Size){side, side}, 3, brain_name(from), to);
                grow_to(fixture, from == SNAKE_BFS ? 8 : 28);
                hand_to(fixture, to);
                expect_win(fixture);
            }
}

TEST(a_cramped_body_finds_a_whole_way_into_the_lanes) {
    int homings = 0;
    for (int seed = 0; seed < 60; seed++) {
        Fixture *fixture = open_board((Size){4, 5}, 3, "safe", seed);
        Match *match = &fixture->match;
        SnakeMind *mind = NULL;
        grow_to(fixture, 11);
        hand_to(fixture, SNAKE_CYCLE);
        do {
            match_tick(match, true);
            mind = mind_of(fixture);
        } while (!match_is_finished(match) && mind->rule != SNAKE_RULE_HOME);
        if (mind->rule != SNAKE_RULE_HOME) {
            fixture_close(fixture);
            continue;
        }
        homings++;
        match_run(match, mind->plan->made_at + mind->sketch.moves);
        snake_sketch_load(&mind->sketch, snake_of(fixture));
        assert_int_equal(snake_sketch_astray(&mind->sketch, &mind->lanes.roads), 0);
        match_interrupt(match);
        expect_win(fixture);
    }
    assert_true(homings >= 5);
}

TEST(a_takeover_says_so_and_drops_the_players_waiting_turns) {
    Fixture *fixture = open_board((Size){8, 8}, 6, "cycle", 1);
    put_food(fixture, (Point){7, 7});
    press(fixture, "n....e..n");
    fixture->autopilot = true;
    match_think(&fixture->match);
    assert_contains(fixture_screen(fixture, true), "its safe one-way lanes");
    expect_win(fixture);
}

TEST(the_head_never_jumps_and_food_never_lands_on_the_body) {
    Fixture *fixture = open_board((Size){10, 10}, 3, NULL, 6);
    const Snake *snake = snake_of(fixture);
    Size size = fixture->level.size;
    press(fixture, "n..e..");
    while (snake->state->length < 90) {
        Point before = point_of(size, snake_head(snake));
        if (fixture->match.world.now->tick % 50 == 0)
            hand_to(fixture, SNAKE_SHORTCUT + snake->state->length % 2);
        match_tick(&fixture->match, true);
        assert_int_equal(point_manhattan(before, point_of(size, snake_head(snake))), 1);
        assert_int_equal(snake_index_of(snake, snake->state->food), SNAKE_NOT_ON_BODY);
    }
    expect_win(fixture);
}

TEST(with_no_cycle_every_brain_lives_by_search) {
    const char *text = "type snake\ngoal 8\nmap\n@...#....\n....#....\n.........\n....#....\n";
    for (int brain = SNAKE_CYCLE; brain <= SNAKE_PLANNER; brain++) {
        Fixture *fixture = fixture_open("snake", text, brain_name(brain), 1);
        fixture->autopilot = true;
        match_think(&fixture->match);
        fixture->view.layers = LAYER_BIT(LAYER_THOUGHTS);
        assert_contains(fixture_screen(fixture, true), "It found no loop");
        expect_win(fixture);
    }
}

TEST(any_scatter_of_walls_is_played_to_an_end) {
    Random random = random_seeded(1, 0);
    int with_cycle = 0;
    for (int game = 0; game < 400; game++) {
        char text[100];
        snprintf(text, sizeof text, "type snake\nlength %d\nmap\n", 1 + game % 3);
        int width = random_between(&random, 4, 6), area = width * random_between(&random, 4, 6);
        for (Tile tile = 0; tile < area; tile++) {
            bool is_wall = tile > 3 && random_percent(&random, 10);
            text_append(text, sizeof text, "%c%s", tile == 1 ? '@' : ".#"[is_wall],
                        (tile + 1) % width ? "" : "\n");
        }
        Fixture *fixture = fixture_open("snake", text, brain_name(2 + game / 3 % 3), 1);
        with_cycle += snake_lanes_can_fill(&mind_of(fixture)->lanes);
        match_run(&fixture->match, INT64_MAX);
        assert_null(snake_audit(&fixture->match.world));
        if (snake_lanes_can_fill(&mind_of(fixture)->lanes) && outcome_of(fixture) != OUTCOME_WON)
            fail_msg("%s did not fill\n%s", fixture->match.autopilot->name, text);
        fixture_close(fixture);
    }
    assert_in_range(with_cycle, 40, 360);
}

TEST(a_takeover_goes_the_same_way_whatever_turns_were_waiting) {
    static const char *const queues[] = {"", "n", "s", "nw", "ne", "sw", "nws", "swn", "sen"};
    for (int brain = 0; brain < SNAKE_BRAIN_COUNT; brain++) {
        Tile unhindered = NO_TILE;
        for (int queue = 0; queue < COUNT_OF(queues); queue++) {
            Fixture *fixture = open_board((Size){8, 8}, 6, brain_name(brain), 1);
            put_food(fixture, (Point){7, 7});
            press(fixture, "n....e..");
            press(fixture, queues[queue]);
            assert_int_equal(snake_of(fixture)->state->turns.count, strlen(queues[queue]));
            match_run(&fixture->match, 9);
            unhindered = queue ? unhindered : snake_head(snake_of(fixture));
            assert_int_equal(outcome_of(fixture), OUTCOME_PLAYING);
            assert_int_equal(snake_head(snake_of(fixture)), unhindered);
            fixture_close(fixture);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_brain_that_fills_the_board_is_quicker_than_the_last),
        cmocka_unit_test(bfs_traps_itself_where_safe_lives_on),
        cmocka_unit_test(boards_of_every_parity_are_filled),
        cmocka_unit_test(blocks_are_found_at_any_offset),
        cmocka_unit_test(shipped_and_random_levels_have_a_cycle),
        cmocka_unit_test(any_brain_takes_over_from_any_other),
        cmocka_unit_test(a_cramped_body_finds_a_whole_way_into_the_lanes),
        cmocka_unit_test(a_takeover_says_so_and_drops_the_players_waiting_turns),
        cmocka_unit_test(the_head_never_jumps_and_food_never_lands_on_the_body),
        cmocka_unit_test(with_no_cycle_every_brain_lives_by_search),
        cmocka_unit_test(any_scatter_of_walls_is_played_to_an_end),
        cmocka_unit_test(a_takeover_goes_the_same_way_whatever_turns_were_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
