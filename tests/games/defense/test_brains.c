#include "defense/brains/mind.h"
#include "siege.h"

static const char *play_out(Fixture *fixture) {
    match_run(&fixture->match, INT64_MAX);
    assert_null(defense_audit(&fixture->match.world));
    return match_result(&fixture->match);
}

static void expect(const char *level, const char *brain, const char *result) {
    Fixture *fixture = fixture_open("defense", level, brain, 1);
    assert_string_equal(play_out(fixture), result);
    fixture_close(fixture);
}

TEST(the_maze_matters) {
    expect("meadow", "idle", "lost");
    expect("fork", "greedy", "lost");
    expect("fork", "architect", "won");
}

// On these seeds the first thirty walls of the plan add hardly any fire.
TEST(a_ring_that_pays_only_once_it_closes_is_built_in_time) {
    static const uint64_t seeds[] = {16002, 16027};
    for (int index = 0; index < COUNT_OF(seeds); index++) {
        Fixture *fixture = fixture_open("defense", "keep", "architect", seeds[index]);
        match_run(&fixture->match, INT64_MAX);
        assert_int_equal(fixture->match.world.now->outcome, OUTCOME_WON);
        fixture_close(fixture);
    }
}

// Sixteen lanes of 64 tiles by three, of which no maze can make much more.
TEST(the_architect_wins_on_a_road_that_is_long_already) {
    enum { SIDE = 64 };
    char text[SIDE * (SIDE + 2)] = "type defense\nmap\n";
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x <= SIDE; x++) {
            bool is_rock = y % 4 == 3 && y < SIDE - 1 && (y % 8 == 3 ? x < SIDE - 3 : x >= 3);
            const char *end = x + y == 0 ? "S" : x == 30 && y == SIDE - 1 ? "E" : ".";
            text_append(text, sizeof text, "%s", x == SIDE ? "\n" : is_rock ? "#" : end);
        }
    expect(text, "architect", "won");
}

TEST(a_planned_wall_does_not_keep_guns_from_a_road_that_it_never_moves) {
    Fixture *fixture = open_siege("map\n"
                                  "#####.##########..........\n"
                                  "S.........................\n"
                                  "################..........\n"
                                  "################..........\n"
                                  "################..........\n"
                                  "################.........E\n",
                                  "architect");
    assert_true(match_think(&fixture->match));
    const DefenseMind *builder = fixture->match.minds[0].memory;
    assert_true(builder->plan.schedule.count > 0);
    assert_true(builder->purchases.settled[5]);
    fixture_close(fixture);
}

TEST(flak_is_sold_once_the_last_flyer_has_gone) {
    Fixture *fixture = open_siege("gold 20\nlives 99\nwave flying 2\nwave boss 2\nmap\n"
                                  "###.###\nS.....E\n",
                                  "architect");
    must_build(fixture, 3, 0, TOWER_FLAK);
    while (siege_of(fixture)->waves_called < 2) {
        match_tick(&fixture->match, true);
        if (siege_of(fixture)->creep_count > 0 && state_of(fixture)->creeps[0].kind == CREEP_FLYING)
            assert_int_equal(state_of(fixture)->towers[0].kind, TOWER_FLAK);
    }
    play_out(fixture);
    assert_int_not_equal(state_of(fixture)->towers[0].kind, TOWER_FLAK);
    fixture_close(fixture);
}

TEST(the_architect_at_least_triples_the_route_of_an_open_field) {
    Fixture *fixture = open_siege("size 20x12\n", "architect");
    int empty = defense_present_route(state_of(fixture));
    assert_string_equal(play_out(fixture), "won");
    assert_true(defense_present_route(state_of(fixture)) >= 3 * empty);
    fixture_close(fixture);
}

TEST(greedy_never_lengthens_the_route) {
    Fixture *fixture = fixture_open("defense", "ruins", "greedy", 1);
    int empty = defense_present_route(state_of(fixture));
    play_out(fixture);
    assert_true(siege_of(fixture)->tower_count > 5);
    assert_int_equal(defense_present_route(state_of(fixture)), empty);
    fixture_close(fixture);
}

TEST(a_second_pass_is_worth_more_than_lingering) {
    Arena arena = {0};
    Size size = {40, 1};
    Budget budget = {0};
    Exposure exposure = {0};
    defense_open_exposure(&exposure, size, &arena);
    budget_begin(&budget, BUDGET_UNLIMITED, 1000);
    int32_t beats[] = {10, 10, 200};
    defense_expose(&exposure, size, &(Walk){(Tile[]){0, 1, 30}, beats, 3}, TOWER_ARROW, 80,
                   &budget);
    assert_int_equal(exposure.busy[2], 20 + 80);
    int32_t apart[] = {10, 200, 10};
    defense_expose(&exposure, size, &(Walk){(Tile[]){0, 30, 1}, apart, 3}, TOWER_ARROW, 80,
                   &budget);
    assert_int_equal(exposure.busy[2], 2 * (10 + 80));
    arena_free(&arena);
}

TEST(advice_that_is_not_followed_costs_no_more_searching) {
    Fixture *fixture = open_siege("size 10x6\n", "architect");
    assert_true(match_think(&fixture->match));
    pass_ticks(fixture, 1);
    for (int tick = 0; tick < 3; tick++) {
        match_interrupt(&fixture->match);
        assert_true(match_think(&fixture->match));
        pass_ticks(fixture, 1);
    }
    assert_int_equal(fixture->match.minds[0].budget.spent, 0);
    assert_int_equal(((DefenseMind *)fixture->match.minds[0].memory)->plan.searches, 1);
    fixture_close(fixture);
}

TEST(the_architect_takes_over_a_board_of_stray_towers) {
    int before = 0, after = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Fixture *fixture =
            fixture_open("defense", "type defense\nsize 16x10\ngold 250\n", "architect", seed);
        assert_true(match_think(&fixture->match));
        Random random = random_seeded(5, 0);
        while (siege_of(fixture)->tower_count < 30) {
            Point at = point_of(fixture->level.size, random_below(&random, 160));
            order(fixture, DEFENSE_BUILD, at.x, at.y, TOWER_ARROW);
        }
        before += defense_present_route(state_of(fixture));
        assert_string_equal(play_out(fixture), "won");
        after += defense_present_route(state_of(fixture));
        fixture_close(fixture);
    }
    assert_true(after >= 3 * before);
}

TEST(a_board_with_no_room_to_build_still_ends) {
    expect("type defense\nmap\nSE\n", "architect", "lost");
    expect("type defense\nmap\nS...E\n", "architect", "lost");
    expect("type defense\ntowers flak\nwave flying 3\nmap\nS.....E\n.......\n", "architect", "won");
}

TEST(random_levels_have_rock_mud_and_one_to_three_spawns) {
    int seen[4] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Fixture *fixture = fixture_open("defense", "random", "idle", seed);
        const Level *level = &fixture->level;
        assert_true(level->size.width >= 24 && level->size.height >= 14);
        assert_true(level_count(level, '#') > 0 && level_count(level, '~') > 0);
        assert_in_range(level_count(level, 'S'), 1, 3);
        seen[level_count(level, 'S')]++;
        assert_string_equal(play_out(fixture), "lost");
        fixture_close(fixture);
    }
    assert_true(seen[1] && seen[2] && seen[3]);
}

TEST(a_random_level_of_any_shape_is_passable) {
    static const char *const sizes[] = {"2x1", "256x1", "2x200", "3x3"};
    const char *output;
    for (int index = 0; index < COUNT_OF(sizes); index++)
        assert_int_equal(
            run_shell(&output,
                      "gridwit sim defense random --size %s --brain idle --games 4 --seed 1",
                      sizes[index]),
            0);
}

TEST(a_rich_brain_stops_buying_once_it_is_safe) {
    Fixture *fixture = open_siege("size 12x8\ngold 1000000\nwave plain 5\n", "greedy");
    assert_string_equal(play_out(fixture), "won");
    assert_true(siege_of(fixture)->gold > 990000);
    fixture_close(fixture);
}

typedef struct {
    int checks_left, cancellations;
} Pest;

static bool pester(void *context) {
    Pest *pest = context;
    return --pest->checks_left >= 0;
}

// Each try goes a quarter farther than the one before, so a search is cut both early and late.
static void tick_pestered(Match *match, Pest *pest) {
    for (int patience = 0;; patience += 1 + patience / 4, pest->cancellations++) {
        pest->checks_left = patience;
        if (match_tick(match, true))
            return;
    }
}

TEST(cancelled_searches_change_nothing_at_any_moment_of_a_game) {
    Fixture *calm = fixture_open("defense", "field", "architect", 1);
    Fixture *pestered = fixture_open("defense", "field", "architect", 1);
    Pest pest = {0};
    pestered->match.keep_going = pester;
    pestered->match.context = &pest;
    while (!match_is_finished(&calm->match)) {
        match_tick(&calm->match, true);
        tick_pestered(&pestered->match, &pest);
        assert_true(arena_equal(&calm->match.world.state, &pestered->match.world.state));
    }
    assert_string_equal(match_result(&pestered->match), "won");
    assert_true(pest.cancellations > 100);
    fixture_close(pestered);
    fixture_close(calm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cancelled_searches_change_nothing_at_any_moment_of_a_game),
        cmocka_unit_test(the_maze_matters),
        cmocka_unit_test(a_ring_that_pays_only_once_it_closes_is_built_in_time),
        cmocka_unit_test(the_architect_wins_on_a_road_that_is_long_already),
        cmocka_unit_test(a_planned_wall_does_not_keep_guns_from_a_road_that_it_never_moves),
        cmocka_unit_test(flak_is_sold_once_the_last_flyer_has_gone),
        cmocka_unit_test(a_random_level_of_any_shape_is_passable),
        cmocka_unit_test(a_rich_brain_stops_buying_once_it_is_safe),
        cmocka_unit_test(the_architect_at_least_triples_the_route_of_an_open_field),
        cmocka_unit_test(greedy_never_lengthens_the_route),
        cmocka_unit_test(a_second_pass_is_worth_more_than_lingering),
        cmocka_unit_test(advice_that_is_not_followed_costs_no_more_searching),
        cmocka_unit_test(the_architect_takes_over_a_board_of_stray_towers),
        cmocka_unit_test(a_board_with_no_room_to_build_still_ends),
        cmocka_unit_test(random_levels_have_rock_mud_and_one_to_three_spawns),
    };
    return cmocka_run_group_tests_name("defense brains", tests, NULL, NULL);
}
