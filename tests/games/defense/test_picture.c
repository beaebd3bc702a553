#include "games/verdict.h"
#include "siege.h"

#define GAP "map\n...#...\nS.....E\n...#...\n.......\n"

static const char *screen_at(Fixture *fixture, int x, int y, bool ascii) {
    fixture->view.cursor = (Point){x, y};
    return fixture_screen(fixture, ascii);
}

static const char *press_at(Fixture *fixture, Key key, int x, int y, bool held) {
    fixture->view.cursor = (Point){x, y};
    return fixture_input(fixture, (Input){.key = key, .at = {x, y}, .held = held});
}

TEST(the_cursor_shows_the_route_that_buying_then_gives) {
    Fixture *fixture = open_siege(GAP, "idle");
    const char *screen = screen_at(fixture, 3, 1, false);
    assert_contains(screen, "Route 6 → 8");
    assert_contains(screen, "range");
    assert_contains(screen, "build 5g");
    assert_null(press_at(fixture, PRESS_ENTER, 3, 1, false));
    assert_int_equal(defense_present_route(state_of(fixture)), 8);
    assert_contains(screen_at(fixture, 3, 1, false), "upgrade 15g");
    fixture_close(fixture);
}

TEST(a_sealing_tower_shows_its_reason_and_the_cut) {
    Fixture *fixture = open_siege(GAP, "idle");
    must_build(fixture, 3, 1, TOWER_ARROW);
    const char *screen = screen_at(fixture, 3, 3, true);
    assert_contains(screen, "would seal a spawn");
    assert_contains(screen, "x cut off");
    assert_contains(screen, "XX the cut");
    fixture_close(fixture);
}

TEST(a_held_enter_builds_but_does_not_upgrade) {
    Fixture *fixture = open_siege(GAP, "idle");
    press_at(fixture, PRESS_ENTER, 1, 0, false);
    press_at(fixture, PRESS_ENTER, 1, 0, true);
    assert_int_equal(state_of(fixture)->towers[0].rank, 0);
    press_at(fixture, PRESS_ENTER, 1, 0, false);
    assert_int_equal(state_of(fixture)->towers[0].rank, 1);
    fixture_close(fixture);
}

TEST(the_next_three_waves_are_named) {
    Fixture *fixture = open_siege("wave fast 3\nwave boss 1\nwave wary 2\n" GAP, "idle");
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, "fast");
    assert_contains(screen, "boss");
    assert_contains(screen, "wary");
    fixture_close(fixture);
}

TEST(the_thoughts_show_the_ghost_maze_and_the_candidates) {
    Fixture *fixture = open_siege("size 12x8\n", "architect");
    fixture->view.layers = LAYER_BIT(LAYER_THOUGHTS);
    match_run(&fixture->match, 5); // the first gun comes before any wall
    assert_true(match_think(&fixture->match));
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, ": planned");
    assert_contains(screen, "Best buys");
    assert_contains(screen, "maze wall");
    fixture_close(fixture);
}

TEST(a_kill_and_a_leak_are_seen) {
    Fixture *fixture = open_siege("health 10\nwave plain 1\nwave boss 1\n" GAP, "idle");
    must_build(fixture, 1, 0, TOWER_ARROW);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    while (siege_of(fixture)->earned == 0)
        pass_ticks(fixture, 1);
    char bounty[16];
    snprintf(bounty, sizeof bounty, "+%d", (int)siege_of(fixture)->earned);
    assert_contains(screen_at(fixture, 3, 0, true), bounty);
    assert_null(order(fixture, DEFENSE_SELL, 1, 0, 0));
    assert_null(order(fixture, DEFENSE_ENDLESS, 0, 0, 1));
    while (siege_of(fixture)->lives == 20)
        pass_ticks(fixture, 1);
    assert_contains(screen_at(fixture, 3, 0, true), "!!");
    assert_contains(screen_at(fixture, 3, 0, true), "-8");
    fixture_close(fixture);
}

TEST(a_creep_stays_inspected_while_those_ahead_of_it_go) {
    Fixture *fixture = open_siege("wave plain 6\n" GAP, "idle");
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    pass_ticks(fixture, 15);
    fixture->view.agent = 3;
    assert_contains(fixture_screen(fixture, true), "Next creep 03 steps to [o]");
    while (state_of(fixture)->creeps[0].id < 2)
        pass_ticks(fixture, 1);
    assert_contains(fixture_screen(fixture, true), "Next creep 03 steps to [o]");
    fixture_close(fixture);
}

TEST(the_verdict_counts_one_in_the_singular) {
    Fixture *fixture = fixture_open("defense", "type defense\nlives 1\nmap\nSE\n", "idle", 1);
    match_run(&fixture->match, 1000);
    assert_verdict(fixture, "1 life, to 1 plain.");
    fixture_close(fixture);
}

TEST(the_top_line_names_waves_in_whole_words_or_not_at_all) {
    Fixture *fixture = open_siege("name A Rather Long Name\nwave armoured 1\nwave flying 1\n"
                                  "wave swarm 1\n" GAP,
                                  "idle");
    assert_contains(fixture_screen(fixture, true), "then armoured\n");
    fixture_close(fixture);
}

TEST(the_cursor_inspects_a_creep_and_a_tower) {
    Fixture *fixture = open_siege("wave plain 2\nwave armoured 1\n" GAP, "idle");
    must_build(fixture, 1, 0, TOWER_SNIPER);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    pass_ticks(fixture, 22);
    assert_contains(screen_at(fixture, 1, 0, true), "Sniper 1: 2 kills, 40 damage.");
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    pass_ticks(fixture, 1);
    assert_contains(screen_at(fixture, 0, 1, true),
                    "Armoured: 29 of 29 health, 80% armour, 1.9 tiles a second.");
    fixture_close(fixture);
}

TEST(the_next_wave_is_spelt_out_with_no_layer_on) {
    Fixture *fixture = open_siege("wave flying 4 E\n" GAP, "idle");
    fixture->view.layers = 0;
    assert_contains(screen_at(fixture, 2, 0, true),
                    "Wave 1 brings 4 flying (10 health, over the walls) to goal E");
    fixture_close(fixture);
}

TEST(a_leak_startles_for_a_tick_and_takes_over_the_top_line) {
    Fixture *fixture = open_siege("wave fast 1\nwave plain 1\n" GAP, "idle");
    const World *world = &fixture->match.world;
    for (; siege_of(fixture)->lives == 20; pass_ticks(fixture, 1))
        assert_false(world->game->startles(world));
    assert_true(world->game->startles(world));
    pass_ticks(fixture, 1);
    assert_false(world->game->startles(world));
    assert_contains(fixture_screen(fixture, true), "LEAK: fast! 19 lives left");
    pass_ticks(fixture, 20);
    assert_contains(fixture_screen(fixture, true), "19 lives  wave 1/2");
    fixture_close(fixture);
}

TEST(a_drag_lays_a_row_and_upgrades_nothing) {
    Fixture *fixture = open_siege(GAP, "idle");
    must_build(fixture, 1, 3, TOWER_ARROW);
    for (int x = 0; x < 4; x++)
        assert_null(fixture_input(
            fixture, (Input){PRESS_ENTER, .at = {x, 3}, .clicked = true, .dragged = x > 0}));
    assert_int_equal(siege_of(fixture)->tower_count, 4);
    assert_int_equal(state_of(fixture)->towers[0].rank, 0);
    fixture_close(fixture);
}

static void expect_key(Fixture *fixture, Key key, const char *text) {
    Command command = view_interpret(&fixture->view, &fixture->match.world, (Input){key});
    CommandText printed = command_print(fixture->level.game->actions, command);
    assert_string_equal(printed.text, text);
    assert_null(match_command(&fixture->match, command));
}

TEST(each_key_gives_a_command_that_names_its_new_value) {
    Fixture *fixture = open_siege(GAP, "idle");
    fixture->view.cursor = (Point){1, 3};
    fixture->view.tool = TOWER_FROST;
    expect_key(fixture, PRESS_ENTER, "build frost 1,3");
    expect_key(fixture, PRESS_ENTER, "upgrade 1,3");
    expect_key(fixture, 'e', "aim last 1,3");
    expect_key(fixture, 'e', "aim strongest 1,3");
    expect_key(fixture, PRESS_BACKSPACE, "sell 1,3");
    expect_key(fixture, 'm', "endless on");
    expect_key(fixture, 'm', "endless off");
    expect_key(fixture, 'g', "call");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_lays_a_row_and_upgrades_nothing),
        cmocka_unit_test(the_top_line_names_waves_in_whole_words_or_not_at_all),
        cmocka_unit_test(the_cursor_inspects_a_creep_and_a_tower),
        cmocka_unit_test(the_next_wave_is_spelt_out_with_no_layer_on),
        cmocka_unit_test(a_leak_startles_for_a_tick_and_takes_over_the_top_line),
        cmocka_unit_test(each_key_gives_a_command_that_names_its_new_value),
        cmocka_unit_test(the_verdict_counts_one_in_the_singular),
        cmocka_unit_test(the_cursor_shows_the_route_that_buying_then_gives),
        cmocka_unit_test(a_sealing_tower_shows_its_reason_and_the_cut),
        cmocka_unit_test(a_held_enter_builds_but_does_not_upgrade),
        cmocka_unit_test(the_next_three_waves_are_named),
        cmocka_unit_test(the_thoughts_show_the_ghost_maze_and_the_candidates),
        cmocka_unit_test(a_kill_and_a_leak_are_seen),
        cmocka_unit_test(a_creep_stays_inspected_while_those_ahead_of_it_go),
    };
    return cmocka_run_group_tests_name("defense picture", tests, NULL, NULL);
}
