// The thief's rules, a person's controls, and what the screen tells them.
#include "engine/picture/stage.h"
#include "games/stealth/heist.h"
#include "games/verdict.h"
#include "stealth/view/view.h"

#define LANE(row)                                                                                  \
    "type stealth\nguard watchman a west\nmap\n##############\n" row "\n##############\n"

static bool is_seen_after(const char *level, const char *moves) {
    Fixture *fixture = open_heist(level);
    play(fixture, moves);
    bool seen = guard_sees_thief(game_of(fixture)->guards);
    fixture_close(fixture);
    return seen;
}

TEST(dark_doors_cover_and_hiding_places_each_conceal) {
    assert_true(is_seen_after(LANE("E.*@......a..."), "."));
    assert_false(is_seen_after(LANE("E..@......a..."), "."));
    assert_false(is_seen_after(LANE("E.*@...+..a..."), "."));
    assert_false(is_seen_after(LANE("E.*@=.....a..."), "."));
    assert_true(is_seen_after(LANE("E.*@=.....a..."), "m."));
    assert_false(is_seen_after(LANE("E.*@%.....a..."), "e"));
    assert_true(is_seen_after(LANE("E.*@%.....a..."), ".e"));
}

TEST(a_stone_puts_out_a_lamp_until_the_game_is_rewound) {
    Fixture *fixture = open_heist(LANE("E@.*.........a"));
    World *world = &fixture->match.world;
    unsigned char *keyframe = arena_alloc(&fixture->view.arena, world->state.bytes, 1);
    arena_save(&world->state, keyframe);
    const uint8_t *light =
        &game_of(fixture)->house.light[tile_of(fixture->level.size, (Point){4, 1})];
    throw_at(fixture, 3, 1);
    assert_false(*light);
    world_restore(world, keyframe);
    assert_true(*light);
    fixture_close(fixture);
}

TEST(running_is_heard_unless_a_door_muffles_it) {
    static const char *const levels[] = {LANE("E.a......@...."), LANE("E.a...+..@....")};
    for (int door = 0; door < 2; door++) {
        Fixture *fixture = open_heist(levels[door]);
        play(fixture, "w");
        assert_int_equal(guard_mood(game_of(fixture)->guards), CALM);
        play(fixture, "mew");
        assert_int_equal(game_of(fixture)->heist->turn, 2);
        assert_int_equal(guard_mood(game_of(fixture)->guards), door ? CALM : SUSPICIOUS);
        fixture_close(fixture);
    }
}

TEST(only_an_unaware_man_can_be_knocked_out_and_only_from_behind) {
    Fixture *fixture = open_heist(LANE("E.....a@......"));
    spirit_to(fixture, 5, 1);
    assert_string_equal(fixture_input(fixture, (Input){'e'}), "You must be behind him.");
    play(fixture, ".");
    assert_string_equal(fixture_input(fixture, (Input){'e'}), "He is on his guard.");
    fixture_close(fixture);
    fixture = open_heist(LANE("E.....a@......"));
    assert_contains(fixture_screen(fixture, true), "e knock out");
    assert_null(fixture_input(fixture, (Input){'e'}));
    assert_int_equal(game_of(fixture)->guards->health, 0);
    fixture_close(fixture);
}

TEST(the_exit_opens_with_the_last_loot) {
    Fixture *fixture = open_heist("type stealth\nmap\n@E$\n...\n...\n");
    play(fixture, "e");
    assert_contains(fixture_screen(fixture, true), "You cannot leave until");
    play(fixture, "ew");
    assert_int_equal(fixture->match.world.now->outcome, OUTCOME_WON);
    assert_int_equal(fixture->match.world.now->score, 100 + 200 + 4 * 25 + 298 + 300 + 100);
    fixture_close(fixture);
}

TEST(a_held_key_stops_short_of_being_seen_and_a_fresh_press_does_not) {
    Fixture *fixture = open_heist(LANE("E@.........a.."));
    const Heist *heist = game_of(fixture)->heist;
    for (int press = 0; press < 10; press++) {
        fixture_input(fixture, (Input){PRESS_ARROW, EAST, .held = true});
        match_tick(&fixture->match, false);
    }
    assert_int_equal(heist->thief.at.x, 5);
    assert_int_equal(heist->seen_ticks, 0);
    assert_contains(fixture_screen(fixture, false), "←safe →seen");
    assert_contains(fixture_screen(fixture, false), "×");
    fixture_input(fixture, (Input){PRESS_ARROW, EAST});
    assert_int_equal(heist->thief.at.x, 6);
    fixture_close(fixture);
}

TEST(the_screen_is_right_about_every_next_step) {
    Random random = {1};
    int warned = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Fixture *fixture = fixture_open("stealth", seed % 2 ? "random" : "cellar", "rush", seed);
        const Thief *thief = &game_of(fixture)->heist->thief;
        match_run(&fixture->match, 14);
        play(fixture, seed % 3 ? "m" : "");
        for (int tick = 0; tick < 60 && !world_is_over(&fixture->match.world); tick++) {
            int way = random_below(&random, FOUR_WAYS);
            Prospect prospect = stealth_preview(&fixture->match.world, &fixture->view)->steps[way];
            if (prospect == STEP_BLOCKED)
                continue;
            act(fixture, (Command){ACT_STEP, .value = way});
            assert_int_equal(stealth_is_risky(prospect), thief->exposure != SIGHTING_NONE);
            warned += stealth_is_risky(prospect);
        }
        fixture_close(fixture);
    }
    assert_true(warned > 30);
}

TEST(a_repeated_click_walks_until_the_next_step_would_be_seen) {
    Fixture *fixture = open_heist(LANE("E@.........a.."));
    for (int step = 0; step < 10; step++) {
        fixture_input(fixture,
                      (Input){PRESS_ENTER, .at = {9, 1}, .clicked = true, .held = step > 0});
        match_tick(&fixture->match, false);
    }
    assert_int_equal(game_of(fixture)->heist->thief.at.x, 5);
    fixture_input(fixture, (Input){'g'});
    assert_null(fixture_input(fixture, (Input){PRESS_ENTER}));
    fixture_close(fixture);
}

TEST(only_a_click_on_the_tile_itself_steps_into_view) {
    Fixture *fixture = open_heist(LANE("E@.........a.."));
    const Thief *thief = &game_of(fixture)->heist->thief;
    for (int click = 0; click < 10; click++) {
        int before = thief->at.x;
        fixture_input(fixture, (Input){PRESS_ENTER, .at = {9, 1}, .clicked = true});
        if (thief->at.x != before)
            match_tick(&fixture->match, false);
    }
    assert_int_equal(thief->at.x, 5);
    assert_contains(fixture_screen(fixture, true), "The next step that way is not safe.");
    fixture_input(fixture, (Input){PRESS_ENTER, .at = {6, 1}, .clicked = true});
    assert_int_equal(thief->at.x, 6);
    assert_null(strstr(fixture_screen(fixture, true), "not safe"));
    fixture_close(fixture);
}

TEST(the_legend_names_a_guards_target) {
    Fixture *fixture = open_heist("type stealth\nstarts fixed\nguard watchman a b\nmap\n"
                                  "@E#a........b\n");
    assert_contains(fixture_screen(fixture, true), ">< target");
    fixture_close(fixture);
}

TEST(a_mouse_can_walk_wait_aim_and_throw) {
    Fixture *fixture = open_heist(LANE("E@..........a."));
    const Thief *thief = &game_of(fixture)->heist->thief;
    assert_null(fixture_input(fixture, (Input){PRESS_ENTER, .at = {6, 1}, .clicked = true}));
    match_tick(&fixture->match, false);
    assert_int_equal(thief->at.x, 2);
    fixture_input(fixture, (Input){'g'});
    assert_null(fixture_input(fixture, (Input){PRESS_ENTER, .at = {11, 1}, .clicked = true}));
    assert_contains(fixture_screen(fixture, true), "That is too far to throw.");
    assert_true(thief->stones == 3 && fixture->view.aiming);
    fixture->view.cursor = (Point){6, 1};
    assert_contains(fixture_screen(fixture, true), "Watchman W1 is the nearest who would hear it.");
    assert_null(fixture_input(fixture, (Input){PRESS_ENTER, .at = {6, 1}, .clicked = true}));
    assert_true(thief->stones == 2 && !fixture->view.aiming);
    fixture_close(fixture);
}

TEST(the_xray_shows_the_tick_with_its_blackboard_and_then_the_search) {
    Fixture *fixture = open_heist(LANE("E@..........a."));
    fixture->view.layers = ALL_LAYERS;
    throw_at(fixture, 5, 1);
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, false);
    assert_null(fixture->level.game->xray(&scene, &xray));
    fixture->xray = &xray;
    static const char *const story[] = {"watchman tries these in order",
                                        "badly-hurt? The answer is no",
                                        "something to check",
                                        "go-to-noise is an action; it is running",
                                        "A* planned the route",
                                        "It is the goal",
                                        "leaves 1 straight leg"};
    for (int index = 0; index < COUNT_OF(story); index++)
        while (!strstr(fixture_screen(fixture, true), story[index]))
            if (++xray.shown == xray.count)
                fail_msg("no step says: %s", story[index]);
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(the_verdict_counts_one_in_the_singular) {
    Fixture *fixture = open_heist("type stealth\nmap\n@E.\n...\n...\n");
    play(fixture, ".e");
    assert_verdict(fixture, "Away in 1 turn,");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_counts_one_in_the_singular),
        cmocka_unit_test(dark_doors_cover_and_hiding_places_each_conceal),
        cmocka_unit_test(a_stone_puts_out_a_lamp_until_the_game_is_rewound),
        cmocka_unit_test(running_is_heard_unless_a_door_muffles_it),
        cmocka_unit_test(only_an_unaware_man_can_be_knocked_out_and_only_from_behind),
        cmocka_unit_test(the_exit_opens_with_the_last_loot),
        cmocka_unit_test(a_held_key_stops_short_of_being_seen_and_a_fresh_press_does_not),
        cmocka_unit_test(the_screen_is_right_about_every_next_step),
        cmocka_unit_test(a_repeated_click_walks_until_the_next_step_would_be_seen),
        cmocka_unit_test(only_a_click_on_the_tile_itself_steps_into_view),
        cmocka_unit_test(the_legend_names_a_guards_target),
        cmocka_unit_test(a_mouse_can_walk_wait_aim_and_throw),
        cmocka_unit_test(the_xray_shows_the_tick_with_its_blackboard_and_then_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
