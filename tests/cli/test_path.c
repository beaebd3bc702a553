#include <string.h>

#include "support/harness.h"

static const char *output;

// The corner at 4,3 is walled off, and so is the diagonal from 1,1 to 2,0.
static int write_maps(void **unused) {
    (void)unused;
    scratch_file("m.map", "type octile\nheight 4\nwidth 5\nmap\n.@...\n..T..\n....@\n...@.\n");
    scratch_file("mud.map", "type lab\nmap\n.~~.\n....\n");
    return 0;
}

static int path(const char *arguments) {
    return run_shell(&output, "cd %s && gridwit path %s", scratch_folder(), arguments);
}

static int check_scenario(const char *text) {
    scratch_file("m.scen", text);
    return path("m.map --scen m.scen");
}

TEST(one_query_is_drawn_on_the_map) {
    assert_int_equal(path("m.map 0,0 2,0"), 0);
    assert_contains(output, "S#G*.\n*.#*.\n.***#\n...#.\n0,0 to 2,0: length 7.41421 in 7 steps");
}

TEST(with_no_points_the_ends_are_the_maps_own) {
    scratch_file("maze.txt", "#.S..G#\n");
    assert_int_equal(path("maze.txt"), 0);
    assert_contains(output, "2,0 to 5,0: length 3.00000");
}

TEST(an_estimate_that_is_too_high_is_shown_up) {
    assert_int_equal(path("mud.map 0,0 3,0 --weight 9.5"), 0);
    assert_contains(output, "length 7.00000 in 3 steps; astar");
    assert_contains(output, "too high: the shortest has length 3.82843");
    assert_int_equal(path("mud.map 0,0 3,0 --heuristic euclidean --json"), 0);
    assert_contains(output, "\"heuristic\":\"euclidean\",\"weight\":1");
    assert_int_equal(path("mud.map 0,0 3,0 --weight 2 --algo jps"), 2);
    assert_contains(output, "--weight applies only to --algo astar");
    assert_int_equal(path("mud.map 0,0 3,0 --directions 4"), 2);
    assert_contains(output, "--directions does not apply to path");
}

TEST(every_algorithm_gives_the_same_json) {
    static const char *const arguments[] = {"m.map 0,1 2,3 --json",
                                            "m.map 0,1 2,3 --json --algo astar",
                                            "m.map 0,1 2,3 --json --algo dijkstra"};
    for (int index = 0; index < COUNT_OF(arguments); index++) {
        assert_int_equal(path(arguments[index]), 0);
        assert_contains(output, "{\"from\":[0,1],\"to\":[2,3],\"length\":2.828427");
        assert_contains(output, "\"path\":[[0,1],[1,2],[2,3]]}");
    }
}

TEST(no_path_and_already_there_are_different_answers) {
    assert_int_equal(path("m.map 0,0 4,3 --json"), 0);
    assert_contains(output, "\"length\":null,\"expanded\":0");
    assert_contains(output, "\"path\":[]");
    assert_int_equal(path("m.map 0,0 1,0"), 0);
    assert_contains(output, "the goal is blocked");
    assert_int_equal(path("m.map 4,3 4,3 --json"), 0);
    assert_contains(output, "\"length\":0,");
    assert_contains(output, "\"path\":[[4,3]]");
}

TEST(mud_is_avoided_whatever_the_algorithm) {
    assert_int_equal(path("mud.map 0,0 3,0"), 0);
    assert_contains(output, "length 3.82843");
    assert_int_equal(path("mud.map 0,0 3,0 --algo jps"), 0);
    assert_contains(output, "astar stands in");
    assert_contains(output, "length 3.82843");
}

TEST(a_large_map_is_cut_down_or_shrunk) {
    scratch_file("large.map", "type lab\nsize 1024x1024\n");
    assert_int_equal(path("large.map 500,500 502,500"), 0);
    assert_contains(output, "\n....S*G....\n");
    assert_contains(output, "The part from 496,496 to 506,504.");
    assert_int_equal(path("large.map 0,0 1023,1023"), 0);
    assert_contains(output, "Each character is 13x26 tiles.");
    assert_contains(output, "length 1446.74");
}

TEST(bad_usage_is_named) {
    static const char *const cases[][2] = {
        {"m.map 0,0 5,0", "5,0 is off the map, which runs from 0,0 to 4,3"},
        {"m.map 0,0 there", "'there' is not a point"},
        {"m.map 0,0", "two points or a scenario"},
        {"m.map 0,0 1,1 --scen m.scen", "two points or a scenario"},
        {"m.map 0,0 1,1 --algo bfs", "dijkstra, astar, jps"},
        {"absent.map 0,0 1,1", "absent.map"},
        {"m.map --scen absent.scen", "cannot read absent.scen"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(path(cases[index][0]), 2);
        assert_contains(output, cases[index][1]);
    }
}

TEST(scenarios_are_read_in_all_their_forms) {
    assert_int_equal(check_scenario("\xEF\xBB\xBFversion 1.0\r\n\r\n"
                                    "0 maps/other folder/m.map 5 4 0 0 2 0 7.41\r\n"
                                    "0\tm.map\t5\t4\t0\t0\t4\t3\t0\r\n"
                                    "0\tm.map\t5\t4\t1\t1\t1\t1\t0.00000000"),
                     0);
    assert_contains(output, "3 queries, 0 mismatches");
    assert_int_equal(path("m.map --scen m.scen --json 2>/dev/null"), 0);
    assert_contains(output, "{\"from\":[0,0],\"to\":[4,3],\"length\":null,\"expanded\":0");
    assert_null(strstr(output, "queries"));
}

TEST(a_wrong_length_fails_with_its_line) {
    assert_int_equal(check_scenario("version 1\n0 m 5 4 0 0 2 0 7.42\n0 m 5 4 0 0 4 3 5\n"
                                    "0 m 5 4 0 0 0 1 0\n0 m 5 4 0 0 0 1 1\n"),
                     1);
    assert_contains(output,
                    "m.scen:2: 0,0 to 2,0: the file says 7.42, but the search found 7.41421");
    assert_contains(output, "4 queries, 3 mismatches");
}

TEST(a_broken_scenario_is_refused_with_its_place) {
    static const char *const cases[][2] = {
        {"version 1\n0 m 4 5 0 0 1 1 2\n", "m.scen:2:5: this scenario is for a map of size 4x5"},
        {"version 1\n0 m 5 4 0 0 5 1 2\n", "m.scen:2:13: the goal's x"},
        {"version 1\n0 m 5 4 0 0 1 1 1,41\n", "m.scen:2:17: the length"},
        {"version 1\n0 m 5 4 0 0 1 1 nan\n", "m.scen:2:17: the length"},
        {"version 1\n0 m 5 4 0 0 1 1\n", "this line has 8"},
        {"version 2\n", "'version 1'"},
        {"version 1\n", "no queries"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_int_equal(check_scenario(cases[index][0]), 2);
        assert_contains(output, cases[index][1]);
    }
}

TEST(water_is_crossed_but_neither_entered_nor_left) {
    scratch_file("water.map", "type octile\nheight 3\nwidth 7\nmap\n..WWW..\n..WWW..\n.......\n");
    static const char *const cases[][2] = {
        {"2,0 4,0", "..S*G..\n..WWW..\n.......\n2,0 to 4,0: length 2.00000"},
        {"1,0 5,0", "length 8.00000"},
        {"1,0 2,0", "one end is on land and the other in water"},
        {"3,1 3,2", "one end is on land and the other in water"},
    };
    static const char *const algorithms[] = {"dijkstra", "astar", "jps"};
    for (int index = 0; index < 3 * COUNT_OF(cases); index++) {
        char arguments[80];
        snprintf(arguments, sizeof arguments, "water.map %s --algo %s", cases[index / 3][0],
                 algorithms[index % 3]);
        assert_int_equal(path(arguments), 0);
        assert_contains(output, cases[index / 3][1]);
    }
}

TEST(a_map_needs_no_type_and_may_be_a_bare_grid) {
    scratch_file("bare.txt", "#######\n#S..#E#\n#.#.#.#\n#.#...#\n#######\n");
    assert_int_equal(path("bare.txt 1,1 5,1"), 0);
    assert_contains(output, "length 8.00000");
    scratch_file("typeless.map", "height 3\nwidth 5\nmap\n..T..\n.....\nT...T\n");
    assert_int_equal(path("typeless.map 0,0 4,0"), 0);
    assert_contains(output, "length 4.82843");
}

TEST(a_map_is_limited_by_its_area) {
    static const char *const cases[][3] = {{"size 1491x656\n", "0,0 1490,655", "length 1761.3"},
                                           {"size 32767x32\n", "0,0 32766,0", "length 32766.0"},
                                           {"size 1x32767\n", "0,32766 0,0", "length 32766.0"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char arguments[80];
        scratch_file("long.map", cases[index][0]);
        snprintf(arguments, sizeof arguments, "long.map %s", cases[index][1]);
        assert_int_equal(path(arguments), 0);
        assert_contains(output, cases[index][2]);
    }
    static const char *const too_large[] = {"size 1025x1024\n", "width 1025\nheight 1024\n",
                                            "size 32768x1\n"};
    for (int index = 0; index < COUNT_OF(too_large); index++) {
        scratch_file("long.map", too_large[index]);
        assert_int_equal(path("long.map 0,0 1,0"), 2);
        assert_contains(output, "1024x1024 or that area");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_query_is_drawn_on_the_map),
        cmocka_unit_test(with_no_points_the_ends_are_the_maps_own),
        cmocka_unit_test(an_estimate_that_is_too_high_is_shown_up),
        cmocka_unit_test(every_algorithm_gives_the_same_json),
        cmocka_unit_test(no_path_and_already_there_are_different_answers),
        cmocka_unit_test(mud_is_avoided_whatever_the_algorithm),
        cmocka_unit_test(a_large_map_is_cut_down_or_shrunk),
        cmocka_unit_test(bad_usage_is_named),
        cmocka_unit_test(scenarios_are_read_in_all_their_forms),
        cmocka_unit_test(a_wrong_length_fails_with_its_line),
        cmocka_unit_test(a_broken_scenario_is_refused_with_its_place),
        cmocka_unit_test(water_is_crossed_but_neither_entered_nor_left),
        cmocka_unit_test(a_map_needs_no_type_and_may_be_a_bare_grid),
        cmocka_unit_test(a_map_is_limited_by_its_area),
    };
    return cmocka_run_group_tests(tests, write_maps, NULL);
}
