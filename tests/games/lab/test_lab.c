#include "lab/terrain.h"
#include "lab/view.h"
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
    assert_contains(screen(fixture), "with mud astar stands in");
    fixture_close(fixture);

    fixture = fixture_open("lab", "swamp", "astar", 1);
    int expanded = think(fixture)->trials[LAB_ASTAR].expanded;
    press(fixture, '>');
    press(fixture, '>');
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
        for (const Brain *brain = lab_brains; brain->name; brain++)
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

TEST(a_saved_map_opens_as_it_was) {
    Fixture *fixture = fixture_open("lab", "swamp", NULL, 1);
    click(fixture, 0, 0);
    press(fixture, 'm');
    press(fixture, 'g');
    press(fixture, '>');
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    lab_save(&fixture->match.world, out);
    fclose(out);
    Fixture *again = fixture_open("lab", text, NULL, 1);
    assert_true(arena_equal(&again->match.world.state, &fixture->match.world.state));
    fixture_close(again);
    fixture_close(fixture);
    free(text);
}

TEST(a_moving_ai_map_gets_ends_in_its_largest_region) {
    Fixture *fixture = fixture_open(
        "lab", "type octile\nheight 3\nwidth 6\nmap\n.@.G..\n@TSW@.\n.O..@@\n", NULL, 1);
    assert_int_equal(lab_of(fixture)->state->start, 2);
    assert_int_equal(lab_of(fixture)->state->goal, 11);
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
                         FINDING_CLOSED);
        assert_int_equal(pathfinder_inspect(finder, next).kind, FINDING_OPEN);
        // What the screen claims: the next tile to go is the open one of least f.
        for (Tile tile = 0; tile < size_area(fixture->level.size); tile++)
            if (pathfinder_inspect(finder, tile).kind == FINDING_OPEN)
                assert_true(pathfinder_inspect(finder, tile).f >=
                            pathfinder_inspect(finder, next).f);
    }
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(the_xray_replays_the_search_that_was_run) {
    for (const Brain *brain = lab_brains; brain->name; brain++)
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edit_is_searched_again),
        cmocka_unit_test(the_pen_paints_and_erases_as_it_moves_but_spares_the_goal),
        cmocka_unit_test(the_shipped_maps_make_their_points),
        cmocka_unit_test(the_walker_pays_what_the_table_promised),
        cmocka_unit_test(a_run_grows_the_search_and_can_be_lost_and_begun_again),
        cmocka_unit_test(the_autopilot_recalls_a_walker_that_was_led_astray),
        cmocka_unit_test(a_saved_map_opens_as_it_was),
        cmocka_unit_test(a_moving_ai_map_gets_ends_in_its_largest_region),
        cmocka_unit_test(bad_ends_are_refused_with_their_places),
        cmocka_unit_test(the_xray_replays_the_search_that_was_run),
        cmocka_unit_test(a_cancelled_search_leaves_nothing_half_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
