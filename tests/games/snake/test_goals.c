// Medals, the rising pace and the race against the ghost.
#include "engine/medals.h"
#include "games/verdict.h"
#include "snake/view/view.h"
#include "snake_fixture.h"

enum { BRISK = MEDAL_BIT(0), OUROBOROS = MEDAL_BIT(1) };

// A snake of four that goes round a square of four tiles is always right behind its tail.
TEST(ouroboros_takes_a_step_onto_the_tail_and_brisk_no_dawdling) {
    for (int laps = 0; laps <= 20; laps += 20) {
        Fixture *fixture =
            fixture_open("snake", "type snake\nsize 8x8\nlength 4\ngoal 6\n", NULL, 1);
        put_food(fixture, (Point){7, 0});
        for (int lap = 0; lap < laps; lap++)
            press(fixture, "e.s.w.n.");
        match_run(&fixture->match, INT64_MAX);
        assert_int_equal(medals_earned(&fixture->match.world), laps ? OUROBOROS : BRISK);
        fixture_close(fixture);
    }
}

TEST(the_planner_wins_both_medals_on_every_level) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("snake"));
    for (int index = 0; index < shelf->level_count; index++) {
        Medals medals = 0;
        for (uint64_t seed = 1; seed <= 10 && medals != (BRISK | OUROBOROS); seed++) {
            Fixture *fixture = fixture_open("snake", shelf->levels[index].name, NULL, seed);
            match_run(&fixture->match, INT64_MAX);
            medals = medals_earned(&fixture->match.world);
            expect_win(fixture);
        }
        if (medals != (BRISK | OUROBOROS))
            fail_msg("%s gives only medals %u", shelf->levels[index].name, medals);
    }
}

TEST(a_rising_pace_doubles_by_the_goal_and_a_steady_one_stays) {
    static const struct {
        const char *level;
        int half_way, at_the_end;
    } cases[] = {{"type snake\nsize 8x8\ngoal 13\npace rising\n", 75, 50},
                 {"type snake\nsize 8x8\ngoal 13\n", 100, 100}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Fixture *fixture = fixture_open("snake", cases[index].level, NULL, 1);
        int (*percent)(const World *) = fixture->level.game->tick_percent;
        assert_int_equal(percent(&fixture->match.world), 100);
        grow_to(fixture, 8);
        assert_int_equal(percent(&fixture->match.world), cases[index].half_way);
        grow_to(fixture, 13);
        assert_int_equal(percent(&fixture->match.world), cases[index].at_the_end);
        fixture_close(fixture);
    }
}

static const World *ghost_of(Fixture *fixture) {
    return snake_ghost(&(Scene){&fixture->match.world, &fixture->view});
}

TEST(the_ghost_plays_the_planners_game_wherever_time_goes) {
    static const int ticks[] = {1, 2, 90, 89, 10, 0, 95, 200, 150, 5000, 201};
    Fixture *player = fixture_open("snake", "garden", "cycle", 7);
    assert_null(ghost_of(player));
    assert_null(fixture_input(player, (Input){.key = 'g'}));
    for (int index = 0; index < COUNT_OF(ticks); index++) {
        Fixture *planner = fixture_open("snake", "garden", NULL, 7);
        match_run(&planner->match, ticks[index]);
        player->match.world.now->tick = ticks[index];
        assert_true(arena_equal(&ghost_of(player)->state, &planner->match.world.state));
        fixture_close(planner);
    }
    fixture_close(player);
}

TEST(the_race_is_on_show_and_in_the_verdict) {
    Fixture *fixture =
        fixture_open("snake", "type snake\nsize 12x8\ngoal 20\nghost on\n", "cycle", 1);
    assert_contains(fixture_screen(fixture, true), "level with ghost");
    match_run(&fixture->match, 60);
    int lead = (int)(ghost_of(fixture)->now->score - fixture->match.world.now->score);
    assert_contains(fixture_screen(fixture, true), text_of("ghost leads by %d", lead).text);
    assert_contains(fixture_screen(fixture, true), "' ghost");
    match_run(&fixture->match, INT64_MAX);
    assert_verdict(fixture,
                   text_of("The ghost finished in %d.", (int)ghost_of(fixture)->now->tick).text);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ouroboros_takes_a_step_onto_the_tail_and_brisk_no_dawdling),
        cmocka_unit_test(the_planner_wins_both_medals_on_every_level),
        cmocka_unit_test(a_rising_pace_doubles_by_the_goal_and_a_steady_one_stays),
        cmocka_unit_test(the_ghost_plays_the_planners_game_wherever_time_goes),
        cmocka_unit_test(the_race_is_on_show_and_in_the_verdict),
    };
    return cmocka_run_group_tests_name("snake goals", tests, NULL, NULL);
}
