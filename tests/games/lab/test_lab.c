#include <errno.h>
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_save.h"
#include "lab/rules/commands.h"
#include "lab/view/xray.h"
#include "support/harness.h"

static const char corridor[] = "type lab\nstart 0,1\ngoal 4,1\nmap\n.....\n.....\n.....\n";

static const Lab *lab_of(const Fixture *fixture) {
    return fixture->match.world.self;
}

static const LabMind *think(Fixture *fixture) {
    assert_true(match_think(&fixture->match));
    return fixture->match.minds[0].memory;
}

static Cost best_cost(Fixture *fixture) {
    return think(fixture)->trials[LAB_DIJKSTRA].cost;
}

static const char *screen(Fixture *fixture) {
    think(fixture);
    return fixture_screen(fixture, true);
}

static const char *press(Fixture *fixture, Key key) {
    return fixture_input(fixture, (Input){key});
}

static const char *click(Fixture *fixture, int x, int y) {
    return fixture_input(fixture, (Input){PRESS_ENTER, .at = {x, y}, .clicked = true});
}

static void move(Fixture *fixture, Direction direction) {
    assert_null(fixture_input(fixture, (Input){PRESS_ARROW, direction}));
}

TEST(every_edit_is_searched_again) {
    Fixture *fixture = fixture_open("lab", corridor, NULL, 1);
    assert_int_equal(best_cost(fixture), 4 * COST_STRAIGHT);
    assert_null(click(fixture, 2, 1));
    assert_int_equal(best_cost(fixture), 2 * COST_STRAIGHT + 2 * COST_DIAGONAL);
    press(fixture, 'm');
    assert_int_equal(best_cost(fixture), 6 * COST_STRAIGHT);
    click(fixture, 2, 0);
    click(fixture, 2, 2);
    assert_contains(screen(fixture), "no route");
    press(fixture, '2');
    click(fixture, 2, 1);
    assert_int_equal(best_cost(fixture), (3 + LAB_MUD) * COST_STRAIGHT);
    click(fixture, 2, 1); // a second click erases
    press(fixture, '4');
    click(fixture, 3, 1);
    assert_int_equal(best_cost(fixture), 3 * COST_STRAIGHT);
    assert_non_null(click(fixture, 2, 0));
    press(fixture, '1');
    assert_non_null(click(fixture, 0, 1));
    fixture_close(fixture);
}

TEST(the_pen_paints_and_erases_as_it_moves_but_spares_the_goal) {
    Fixture *fixture = fixture_open("lab", corridor, NULL, 1);
    const uint8_t *weight = lab_of(fixture)->grid.weight;
    fixture->view.cursor = (Point){4, 0};
    press(fixture, 'e');
    move(fixture, SOUTH);
    move(fixture, SOUTH);
    assert_true(!weight[4] && weight[9] && !weight[14]);
    press(fixture, PRESS_BACKSPACE);
    move(fixture, NORTH);
    move(fixture, NORTH);
    assert_true(weight[4] && weight[14]);
    press(fixture, 'e');
    press(fixture, PRESS_ENTER);
    move(fixture, WEST);
    assert_true(!weight[4] && weight[3]);
    fixture_close(fixture);
}

TEST(the_shipped_maps_make_their_points) {
    Fixture *fixture = fixture_open("lab", "trap", "greedy", 1);
    assert_in_range(lab_percent_longer(think(fixture), LAB_GREEDY), 20, 100);
    assert_contains(screen(fixture), "% longer than optimal");
    fixture_close(fixture);

    fixture = fixture_open("lab", "swamp", "jps", 1);
    assert_in_range(lab_percent_longer(think(fixture), LAB_BFS), 50, 200);
    assert_contains(screen(fixture), "with mud A* stands in");
    fixture_close(fixture);

    fixture = fixture_open("lab", "swamp", "astar", 1);
    int expanded = think(fixture)->trials[LAB_ASTAR].expanded;
    while (lab_of(fixture)->state->weight < LAB_GREATEST_WEIGHT)
        assert_null(press(fixture, '>'));
    assert_non_null(press(fixture, '>'));
    assert_in_range(think(fixture)->trials[LAB_ASTAR].expanded, 1, expanded - 1);
    assert_in_range(lab_percent_longer(think(fixture), LAB_ASTAR), 1, 400);
    fixture_close(fixture);
}

static void check_run(const char *brain, uint64_t seed) {
    Fixture *fixture = fixture_open("lab", "random", brain, seed);
    if (seed & 1)
        press(fixture, 'm');
    if (seed & 2)
        press(fixture, 'g');
    const LabMind *mind = think(fixture);
    Cost promised = mind->trials[mind->used].cost;
    if (mind->asked != LAB_BFS && mind->asked != LAB_GREEDY)
        assert_int_equal(promised, best_cost(fixture));
    assert_int_equal(flow_field_cost(mind->field, lab_of(fixture)->state->start),
                     best_cost(fixture));
    match_run(&fixture->match, 2000);
    assert_string_equal(match_result(&fixture->match), "won");
    assert_in_range(lab_of(fixture)->state->run.walked, seed & 2 ? 0 : promised, promised);
    fixture_close(fixture);
}

TEST(the_walker_pays_what_the_table_promised) {
    for (uint64_t seed = 0; seed < 40; seed++)
        for (const Brain *brain = catalog_find_game("lab")->brains; brain->name; brain++)
            check_run(brain->name, seed);
}

TEST(a_run_grows_the_search_and_can_be_lost_and_begun_again) {
    Fixture *fixture =
        fixture_open("lab", "type lab\nstart 0,0\ngoal 6,0\nmap\n.....#.\n", NULL, 1);
    match_run(&fixture->match, 2);
    assert_int_equal(pathfinder_expanded_count(&think(fixture)->finder), 2);
    match_run(&fixture->match, 100);
    assert_string_equal(match_result(&fixture->match), "lost");
    assert_null(click(fixture, 5, 0));
    match_run(&fixture->match, 100);
    assert_string_equal(match_result(&fixture->match), "won");
    assert_int_equal(fixture->match.world.now->score, 1000);
    fixture_close(fixture);
}

TEST(the_autopilot_recalls_a_walker_that_was_led_astray) {
    Fixture *fixture = fixture_open("lab", corridor, NULL, 1);
    fixture->view.cursor = (Point){0, 0};
    assert_null(press(fixture, ';'));
    assert_int_equal(lab_of(fixture)->state->walker, 0);
    match_run(&fixture->match, 100);
    assert_int_equal(lab_of(fixture)->state->run.walked, 4 * COST_STRAIGHT);
    fixture_close(fixture);
}

static void command(Fixture *fixture, const char *text) {
    Command parsed;
    char trouble[200];
    assert_true(
        command_parse(fixture->level.game->actions, text, &parsed, trouble, sizeof trouble));
    assert_null(match_command(&fixture->match, parsed));
}

static const char *saved_text(const Fixture *fixture, Arena *arena) {
    const char *path = scratch_file("saved.map", ""), *cause;
    assert_int_equal(level_save(&fixture->match.world, path, false, false), EEXIST);
    assert_int_equal(level_save(&fixture->match.world, path, true, false), 0);
    return text_read_file(path, arena, &cause);
}

TEST(a_saved_map_opens_as_it_was) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Fixture *fixture = fixture_open("lab", seed ? "random" : "swamp", NULL, seed);
        click(fixture, 25, 16);
        press(fixture, 'm');
        press(fixture, 'g');
        press(fixture, '>');
        press(fixture, 'y');
        Arena arena = {0};
        Fixture *again = fixture_open("lab", saved_text(fixture, &arena), NULL, 1);
        assert_memory_equal(lab_of(again)->state, lab_of(fixture)->state, sizeof(LabState));
        assert_memory_equal(lab_of(again)->tiles, lab_of(fixture)->tiles, 26 * 17);
        fixture_close(again);
        fixture_close(fixture);
        arena_free(&arena);
    }
}

#define FORD "# Notes\ntype lab\nname My Ford\nhint Cross.\nstart 0,0\n"
#define OCTILE "type octile\nheight 2\nwidth 4\n"

TEST(a_save_changes_only_what_was_edited) {
    static const char *const cases[][3] = {
        {FORD "goal 3,1\nmap\n.T@O\nGW~.\n", "recall", FORD "goal 3,1\nmap\n.T@O\nGW~.\n"},
        {FORD "goal 3,1\nmap\n.T@O\nGW~.\n", "erase 2,0", FORD "goal 3,1\nmap\n.T.O\nGW~.\n"},
        {FORD "GOAL: 2,0 \nmap\n...\n", "goal 1,0", FORD "GOAL: 1,0 \nmap\n...\n"},
        {FORD "map\n...\n", "directions 4", FORD "directions 4\nmap\n...\n"},
        {OCTILE "map\n..S.\nTG..\n", "paint wall 1,0",
         OCTILE "start 0,0\ngoal 3,1\nmap\n.@S.\nTG..\n"},
        {OCTILE "map\n..S.\nTG..\n", "paint wall 3,0", OCTILE "map\n..S@\nTG..\n"},
        {"#S. ~E#\n", "start 3,0", "#..S~E#\n"},
        {"#S. ~E#\n", "goal 2,0", "#SE ~.#\n"},
        {"#S. ~E#\n", "goal 4,0", "goal 4,0\nmap\n#S. ~.#\n"},
        {"#.S ~E#\n", "paint mud 2,0", "start 2,0\nmap\n#.~ ~E#\n"},
        {"size 3x1\n", "weight 2", "size 3x1\nweight 2\n"},
        {"size 3x1\nweight 2\n", "weight 1.000001", "size 3x1\nweight 1.000001\n"},
        {"size 3x1\nweight 1.50\n", "heuristic euclidean",
         "size 3x1\nweight 1.50\nheuristic euclidean\n"},
        {"size 3x1\n", "paint mud 1,0", "size 3x1\nmap\n.~.\n"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Fixture *fixture = fixture_open("lab", cases[index][0], NULL, 1);
        command(fixture, cases[index][1]);
        Arena arena = {0};
        assert_string_equal(saved_text(fixture, &arena), cases[index][2]);
        arena_free(&arena);
        fixture_close(fixture);
    }
}

TEST(a_moving_ai_map_gets_ends_in_its_largest_region) {
    Fixture *fixture = fixture_open(
        "lab", "type octile\nheight 3\nwidth 6\nmap\n.@.G..\n@TSW@.\n.O..@@\n", NULL, 1);
    assert_int_equal(lab_of(fixture)->state->start, 2);
    assert_int_equal(lab_of(fixture)->state->goal, 11);
    fixture_close(fixture);
}

TEST(a_weight_is_any_number_from_0_to_10) {
    static const char *const refused[] = {"10.01", "-0.5", "1,5", "nan", "inf", "1e99", "2x"};
    for (int index = 0; index < COUNT_OF(refused); index++) {
        char text[80] = "";
        text_append(text, sizeof text, "type lab\nsize 3x3\nweight %s\n", refused[index]);
        assert_contains(level_messages(text), ":3:8: weight must be a number from 0 to 10");
    }
    Fixture *fixture = fixture_open("lab", "size 3x3\nweight 1.25\n", NULL, 1);
    assert_true(think(fixture)->finder.query.weight == 1.25);
    Command half = {LAB_SET_WEIGHT, .value = DECIMAL_ONE / 2};
    assert_string_equal(command_print(fixture->level.game->actions, half).text, "weight 0.5");
    press(fixture, '<');
    assert_true(think(fixture)->finder.query.weight == 1.2);
    fixture_close(fixture);
}

TEST(each_heuristic_gives_its_own_estimate) {
    static const Cost estimates[] = {3 * COST_DIAGONAL + COST_STRAIGHT, 7 * COST_STRAIGHT,
                                     5 * COST_STRAIGHT, 4 * COST_STRAIGHT};
    Fixture *fixture = fixture_open("lab", "size 5x4\nstart 0,0\ngoal 4,3\n", NULL, 1);
    for (int index = 0; index <= COUNT_OF(estimates); index++) {
        assert_int_equal(pathfinder_inspect(&think(fixture)->finder, 0).h,
                         estimates[index % COUNT_OF(estimates)]);
        assert_null(press(fixture, 'y'));
    }
    fixture_close(fixture);
}

TEST(bad_ends_are_refused_with_their_places) {
    const char *messages = level_messages("type lab\nstart 1,0\ngoal 3,0\nmap\n.#.\n");
    assert_contains(messages, ":2:7: the start 1,0 is in a wall");
    assert_contains(messages, ":3:6: the goal 3,0 is off the map");
    assert_contains(level_messages("type lab\nmap\n##\n"), "every tile is blocked");
    assert_contains(level_messages("type lab\nstart 0,0\ngoal 2,0\nmap\n.#.\n"),
                    "cannot be reached");
}

static void check_xray(const char *brain) {
    Fixture *fixture = fixture_open("lab", "rooms", brain, 1);
    const LabMind *mind = think(fixture);
    Xray xray = {0};
    assert_null(
        lab_xray(&(Scene){&fixture->match.world, &fixture->view, &fixture->match.minds[0]}, &xray));
    assert_int_equal(xray.count, mind->trials[mind->used].expanded);
    fixture->xray = &xray;
    xray.shown = xray.count - 1;
    assert_contains(screen(fixture), "The goal is reached.");
    for (xray.shown = xray.count - 2; xray.shown >= 0; xray.shown--) {
        const Pathfinder *finder = lab_xray_finder(&xray);
        Tile next = xray.steps[xray.shown + 1].tile;
        assert_int_equal(next, pathfinder_expanded(&mind->finder, xray.shown + 1));
        assert_int_equal(pathfinder_inspect(finder, xray.steps[xray.shown].tile).kind,
                         INSPECTED_CLOSED);
        assert_int_equal(pathfinder_inspect(finder, next).kind, INSPECTED_OPEN);
        // What the screen claims: the next tile to go is the open one of least f.
        for (Tile tile = 0; tile < size_area(fixture->level.size); tile++)
            if (pathfinder_inspect(finder, tile).kind == INSPECTED_OPEN)
                assert_true(pathfinder_inspect(finder, tile).f >=
                            pathfinder_inspect(finder, next).f);
    }
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(the_xray_replays_the_search_that_was_run) {
    for (const Brain *brain = catalog_find_game("lab")->brains; brain->name; brain++)
        check_xray(brain->name);
}

static bool allow_some(void *context) {
    return --*(int *)context > 0;
}

TEST(a_cancelled_search_leaves_nothing_half_done) {
    static const char text[] = "type lab\nsize 100x100\nsmoothing on\n";
    for (int checks = 1; checks < 60; checks += 4) {
        Fixture *fixture = fixture_open("lab", text, "jps", 1);
        int left = checks;
        fixture->match.keep_going = allow_some;
        fixture->match.context = &left;
        if (!match_think(&fixture->match))
            assert_contains(fixture_screen(fixture, true), "searching");
        fixture->match.keep_going = NULL;
        assert_int_equal(think(fixture)->trials[LAB_JPS].cost, 99 * COST_DIAGONAL);
        fixture_close(fixture);
    }
}

static void drag(Fixture *fixture, int x, int y) {
    Input input = {PRESS_ENTER, .at = {x, y}, .clicked = true, .dragged = true};
    assert_null(fixture_input(fixture, input));
}

TEST(a_drag_paints_or_erases_as_its_click_began) {
    Fixture *fixture = fixture_open("lab", "start 0,0\ngoal 3,0\nmap\n..#...\n", NULL, 1);
    click(fixture, 1, 0);
    for (int x = 2; x <= 4; x++)
        drag(fixture, x, 0);
    assert_memory_equal(lab_of(fixture)->tiles, ".##.#.", 6);
    click(fixture, 2, 0);
    for (int x = 3; x <= 5; x++)
        drag(fixture, x, 0);
    assert_memory_equal(lab_of(fixture)->tiles, ".#....", 6);
    fixture_close(fixture);
}

TEST(single_letters_mark_the_ends_unless_they_are_terrain_or_outranked) {
    static const struct {
        const char *text;
        Tile start, goal;
    } cases[] = {
        {"type lab\nmap\n..S.G..\n", 2, 4},
        {"..E.S..\n", 4, 2},
        {"..S....\n", 2, 6},
        {"start 1,0\nmap\n..S.G..\n", 1, 4},
        {"type octile\nmap\n..S.G..\n", 0, 6},
        {"type lab\nmap\n.SS.GG.\n", 0, 6},
        {"type octile\nmap\nWWWWW..\n", 5, 6},
        {"#WWW\n", 1, 3},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Fixture *fixture = fixture_open("lab", cases[index].text, NULL, 1);
        assert_int_equal(lab_of(fixture)->state->start, cases[index].start);
        assert_int_equal(lab_of(fixture)->state->goal, cases[index].goal);
        fixture_close(fixture);
    }
    assert_contains(level_messages("type lab\nmap\n.SS.\n"), ":3:2: warning: 2 tiles are 'S'");
    assert_contains(level_messages("type lab\nmap\n.G.E\n"), ":3:4: 2 tiles are 'G' or 'E'");
    assert_contains(level_messages("type octile\nmap\n.E\n"), ":3:2: 'E' is no tile");
}

enum { LAKE_WIDTH = 9, LAKE_HEIGHT = 7, LAKE_AREA = LAKE_WIDTH * LAKE_HEIGHT };

// With `only`, the tiles of that letter are floor and all others are walls.
static Fixture *open_lake(const char *tiles, char only, const char *brain, LabEnds ends) {
    char text[200] = "";
    text_append(text, sizeof text, "start %d,%d\ngoal %d,%d\nsmoothing on\nmap\n",
                ends.start % LAKE_WIDTH, ends.start / LAKE_WIDTH, ends.goal % LAKE_WIDTH,
                ends.goal / LAKE_WIDTH);
    for (Tile tile = 0; tile < LAKE_AREA; tile++)
        text_append(text, sizeof text, "%c%s",
                    !only                 ? tiles[tile]
                    : tiles[tile] == only ? '.'
                                          : '#',
                    (tile + 1) % LAKE_WIDTH ? "" : "\n");
    return fixture_open("lab", text, brain, 1);
}

static void check_lake(const char *tiles, const char *brain, LabEnds ends) {
    Fixture *wet = open_lake(tiles, 0, brain, ends);
    bool crosses = tiles[ends.start] != tiles[ends.goal];
    Fixture *dry = crosses ? NULL : open_lake(tiles, tiles[ends.start], brain, ends);
    for (LabMethod method = 0; method < LAB_METHOD_COUNT; method++)
        assert_int_equal(think(wet)->trials[method].cost,
                         dry ? think(dry)->trials[method].cost : COST_UNREACHED);
    assert_int_equal(flow_field_cost(think(wet)->field, ends.start), best_cost(wet));
    match_run(&wet->match, 500);
    assert_null(wet->level.game->audit(&wet->match.world));
    assert_string_equal(match_result(&wet->match),
                        best_cost(wet) == COST_UNREACHED ? "lost" : "won");
    if (dry) {
        match_run(&dry->match, 500);
        assert_int_equal(lab_of(wet)->state->run.walked, lab_of(dry)->state->run.walked);
        fixture_close(dry);
    }
    fixture_close(wet);
}

TEST(to_every_search_the_far_side_of_a_shore_is_a_wall) {
    const Game *game = catalog_find_game("lab");
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = random_seeded(seed, 0);
        char tiles[LAKE_AREA];
        for (Tile tile = 0; tile < LAKE_AREA; tile++)
            tiles[tile] = random_percent(&random, seed % 2 ? 20 : 80) ? 'W' : '.';
        Tile start = random_below(&random, LAKE_AREA);
        check_lake(tiles, game->brains[seed % LAB_METHOD_COUNT].name,
                   (LabEnds){start, random_below(&random, LAKE_AREA)});
    }
}

TEST(an_edit_moves_the_shore_and_the_walker_keeps_to_its_side) {
    Fixture *fixture = fixture_open("lab", "start 0,0\ngoal 3,0\nmap\n.WW.\nWWW.\n.W..\n", NULL, 1);
    const Lab *lab = lab_of(fixture);
    assert_non_null(match_command(&fixture->match, (Command){LAB_WALK, {1, 0}}));
    static const char *const edits[] = {"erase 1,0", "paint mud 1,1", "paint wall 0,1",
                                        "erase 2,0", "erase 0,1",     "erase 2,1"};
    for (int index = 0; index < COUNT_OF(edits); index++) {
        command(fixture, edits[index]);
        uint8_t moves[12];
        memcpy(moves, lab->grid.moves, sizeof moves);
        lab_refresh(&fixture->match.world);
        for (Tile tile = 0; tile < COUNT_OF(moves); tile++)
            assert_true(!lab->grid.weight[tile] || moves[tile] == lab->grid.moves[tile]);
    }
    assert_int_equal(best_cost(fixture), 3 * COST_STRAIGHT);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edit_is_searched_again),
        cmocka_unit_test(the_pen_paints_and_erases_as_it_moves_but_spares_the_goal),
        cmocka_unit_test(the_shipped_maps_make_their_points),
        cmocka_unit_test(the_walker_pays_what_the_table_promised),
        cmocka_unit_test(a_run_grows_the_search_and_can_be_lost_and_begun_again),
        cmocka_unit_test(the_autopilot_recalls_a_walker_that_was_led_astray),
        cmocka_unit_test(a_saved_map_opens_as_it_was),
        cmocka_unit_test(a_save_changes_only_what_was_edited),
        cmocka_unit_test(a_moving_ai_map_gets_ends_in_its_largest_region),
        cmocka_unit_test(a_weight_is_any_number_from_0_to_10),
        cmocka_unit_test(each_heuristic_gives_its_own_estimate),
        cmocka_unit_test(bad_ends_are_refused_with_their_places),
        cmocka_unit_test(the_xray_replays_the_search_that_was_run),
        cmocka_unit_test(a_cancelled_search_leaves_nothing_half_done),
        cmocka_unit_test(a_drag_paints_or_erases_as_its_click_began),
        cmocka_unit_test(single_letters_mark_the_ends_unless_they_are_terrain_or_outranked),
        cmocka_unit_test(to_every_search_the_far_side_of_a_shore_is_a_wall),
        cmocka_unit_test(an_edit_moves_the_shore_and_the_walker_keeps_to_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
