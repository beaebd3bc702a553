// Levels, written and generated, and how the autopilots fare on them.
#include "engine/catalog.h"
#include "games/stealth/heist.h"
#include "games/stealth/players.h"
#include "stealth/brains/mind.h"
#include "stealth/level/validate.h"

#define ROOM "map\n@.a#b\n..E#$\n..+..\n"

TEST(every_mistake_is_reported_with_its_place) {
    static const char *const cases[][2] = {
        {"guard wizard a\n" ROOM, ":2:7: "},
        {"guard dog\n" ROOM, ":2:7: a guard needs 1 to 16 waypoints"},
        {"guard dog north\n" ROOM, "a guard needs 1 to 16 waypoints"},
        {"guard dog a z\n" ROOM, ":2:13: waypoint 'z' is not on the map"},
        {"guard dog 9,9\n" ROOM, "off the map, which ends at 4,2"},
        {"guard dog 3,0\n" ROOM, "is on '#'"},
        {"guard dog north a\n" ROOM, "'north' is not a waypoint"},
        {"map\n...\n.E.\n...\n", "no start"},
        {"map\n@..\n...\n..@\n", ":5:3: one start too many"},
        {"map\n@..\n...\n..@\n", "no exit"},
        {"map\n@a.\n.E.\n..a\n", "one waypoint too many"},
        {"guard rat 0,0\nguard rat 0,0\nmap\n@E#\n###\n###\n", "need 3 open tiles"},
        {"guard dog a b\n" ROOM, "the dog cannot reach this waypoint; it opens no doors"},
        {"map\n@#$\n.#=\n.#E\n", "cannot reach this loot"},
        {"map\n@#$\n.#=\n.#E\n", "cannot reach this exit"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char text[200];
        snprintf(text, sizeof text, "type stealth\n%s", cases[index][0]);
        assert_contains(level_messages(text), cases[index][1]);
    }
    assert_string_equal(level_messages("type stealth\nguard WATCHMAN A 4, 0 North\n" ROOM), "");
}

TEST(a_random_house_has_guards_and_nothing_cut_off) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Fixture *fixture = fixture_open("stealth", "random", "rush", seed);
        Problems problems = {0};
        stealth_validate(&fixture->level, &problems);
        assert_int_equal(problems.errors + problems.warnings, 0);
        assert_true(game_of(fixture)->guard_count >= 5);
        assert_int_equal(game_of(fixture)->house.loot.count, 2);
        fixture_close(fixture);
    }
}

TEST(the_seed_varies_where_a_patrol_starts) {
    uint32_t columns = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Fixture *fixture = fixture_open("stealth", "gallery", "rush", seed);
        columns |= 1U << game_of(fixture)->guards->at.x;
        fixture_close(fixture);
    }
    assert_true(__builtin_popcount(columns) >= 10);
}

TEST(the_ghost_wins_every_level_and_the_rush_few) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("stealth"));
    int unseen = 0, rushed = 0;
    for (int level = 0; level < shelf->level_count; level++) {
        Fixture *ghost = fixture_open("stealth", shelf->levels[level].name, "ghost", 1);
        Fixture *rush = fixture_open("stealth", shelf->levels[level].name, "rush", 1);
        match_run(&ghost->match, INT64_MAX);
        match_run(&rush->match, INT64_MAX);
        assert_string_equal(match_result(&ghost->match), "won");
        assert_string_equal(level_messages(shelf->levels[level].text), "");
        unseen += game_of(ghost)->heist->seen_ticks == 0;
        rushed += rush->match.world.now->outcome == OUTCOME_WON;
        fixture_close(ghost);
        fixture_close(rush);
    }
    assert_true(shelf->level_count >= 16 && 2 * unseen >= shelf->level_count && rushed <= 2);
}

static bool wins_as(Player player, const char *level, uint64_t seed) {
    Fixture *fixture = fixture_open("stealth", level, "rush", seed);
    play_as(&fixture->match, player);
    bool won = fixture->match.world.now->outcome == OUTCOME_WON;
    fixture_close(fixture);
    return won;
}

TEST(clicking_wins_an_empty_house_but_not_the_first_level) {
    assert_true(wins_as(click_on, "type stealth\nmap\n@.#$\n.E..\n", 1));
    for (uint64_t seed = 1; seed <= 20; seed++)
        assert_false(wins_as(click_on, "gallery", seed));
}

TEST(ignoring_the_cones_seldom_wins_and_never_the_first_level) {
    enum { SEEDS = 10 };
    static const char lone_guard[] =
        "type stealth\nhealth 1\nguard watchman a west\nmap\n@.........$E\n.......a....\n";
    assert_true(wins_as(barge, "type stealth\nmap\n@.#$\n.E..\n", 1));
    assert_true(wins_as(brawl, lone_guard, 1) && !wins_as(barge, lone_guard, 1));
    const Shelf *shelf = catalog_shelf(catalog_find_game("stealth"));
    for (int level = 0; level < shelf->level_count; level++) {
        const char *name = shelf->levels[level].name;
        int won = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            won += wins_as(barge, name, seed) || wins_as(brawl, name, seed);
        if (won > (level == 0 ? 0 : 1))
            fail_msg("%s fell %d times", name, won);
    }
}

// A gap in the side of a room, with something solid behind it and floor to both sides of that.
static bool is_false_doorway(const Grid *floor, Point at, int way) {
    Point behind = point_step(at, way), before = point_subtract(at, direction_offset(way));
    bool is_false = grid_is_open(floor, at) && !grid_is_open(floor, behind);
    for (int turn = -1; turn <= 1; turn += 2) {
        int aside = wrap_int(way + turn, FOUR_WAYS);
        Point beyond = point_step(behind, aside);
        is_false &= !grid_is_open(floor, point_step(at, aside)) &&
                    grid_is_open(floor, point_step(before, aside)) &&
                    (grid_is_open(floor, beyond) || grid_is_open(floor, point_step(beyond, aside)));
    }
    return is_false;
}

TEST(no_gap_in_a_wall_is_stopped_by_a_pillar) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("stealth"));
    for (int level = 0; level < shelf->level_count; level++) {
        Fixture *fixture = open_heist(shelf->levels[level].name);
        const StealthState *game = game_of(fixture);
        for (int index = 0; index < FOUR_WAYS * size_area(game->house.size); index++) {
            Point at = point_of(game->house.size, index / FOUR_WAYS);
            if (stealth_tile(game, at) == '.' &&
                is_false_doorway(&game->house.floor, at, index % FOUR_WAYS))
                fail_msg("%s at %d,%d", shelf->levels[level].name, at.x, at.y);
        }
        fixture_close(fixture);
    }
}

TEST(looking_one_step_ahead_wins_no_level_of_the_last_tier) {
    static const char *const levels[] = {"carousel", "lamplighter", "dawn", "crown"};
    assert_true(wins_as(look_one_step, "battlements", 1));
    for (int index = 0; index < COUNT_OF(levels); index++)
        assert_false(wins_as(look_one_step, levels[index], 1));
}

TEST(fixed_starts_are_the_same_on_every_seed) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Fixture *fixture = fixture_open("stealth",
                                        "type stealth\nsize 30x9\nstarts fixed\nguard watchman "
                                        "12,5 28,5\nguard sentry 20,8 north\n",
                                        "rush", seed);
        const Guard *guards = game_of(fixture)->guards;
        assert_true(point_equal(guards[0].at, (Point){12, 5}));
        assert_int_equal(guards[0].facing, EAST);
        assert_int_equal(guards[1].steering.phase, 0);
        fixture_close(fixture);
    }
}

// Plays until the ghost has a plan with this purpose.
static Fixture *catch_ghost_at(const char *level, Purpose purpose) {
    Fixture *fixture = open_heist(level);
    const StealthMind *scheme = fixture->match.minds[0].memory;
    while (match_think(&fixture->match) && scheme->plan.purpose != purpose) {
        assert_false(match_is_finished(&fixture->match));
        match_tick(&fixture->match, true);
    }
    fixture->autopilot = true;
    fixture->view.agent = AGENT_AUTOPILOT;
    fixture->view.layers = ALL_LAYERS;
    return fixture;
}

TEST(the_ghost_hides_and_waits_and_its_plan_shows_it) {
    Fixture *fixture = catch_ghost_at("cloakroom", PURPOSE_SLIP_THROUGH);
    const Plan *plan = &((const StealthMind *)fixture->match.minds[0].memory)->plan;
    int hidden_waits = 0;
    for (int index = 0; index < plan->count; index++)
        hidden_waits += plan->steps[index].command.action == ACTION_WAIT &&
                        stealth_tile(game_of(fixture), plan->steps[index].at) == HIDEOUT;
    assert_true(hidden_waits > 0);
    assert_contains(fixture_screen(fixture, true), "Plan: slip through unseen");
    assert_contains(fixture_screen(fixture, true), "then wait ");
    fixture_close(fixture);
}

TEST(the_ghost_throws_decoys_and_ambushes_when_it_must) {
    fixture_close(catch_ghost_at("decoy", PURPOSE_DECOY));
    fixture_close(catch_ghost_at("blackjack", PURPOSE_AMBUSH));
}

static void expect_way_out(const char *brain, Purpose purpose) {
    Fixture *fixture = fixture_open("stealth", "gallery", brain, 1);
    StealthState *game = game_of(fixture);
    spirit_to(fixture, game->guards->at.x + 3 * direction_offset(game->guards->facing).x, 9);
    game->heist->thief.health = 4;
    wait_for(fixture, game->guards, DOING_ATTACK, 6);
    match_think(&fixture->match);
    assert_int_equal(((const StealthMind *)fixture->match.minds[0].memory)->plan.purpose, purpose);
    match_run(&fixture->match, INT64_MAX);
    assert_string_equal(match_result(&fixture->match), "won");
    fixture_close(fixture);
}

TEST(the_ghost_escapes_when_surprised) {
    expect_way_out("ghost", PURPOSE_RAID);
    expect_way_out("daredevil", PURPOSE_ESCAPE);
}

TEST(a_heist_that_cannot_be_done_stalls) {
    Fixture *fixture = open_heist("type stealth\nguard watchman 2,2\nmap\n@#$\n.#.\nE#.\n");
    match_run(&fixture->match, 1000);
    assert_true(fixture->match.world.now->stalled);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mistake_is_reported_with_its_place),
        cmocka_unit_test(a_random_house_has_guards_and_nothing_cut_off),
        cmocka_unit_test(the_seed_varies_where_a_patrol_starts),
        cmocka_unit_test(the_ghost_wins_every_level_and_the_rush_few),
        cmocka_unit_test(clicking_wins_an_empty_house_but_not_the_first_level),
        cmocka_unit_test(ignoring_the_cones_seldom_wins_and_never_the_first_level),
        cmocka_unit_test(no_gap_in_a_wall_is_stopped_by_a_pillar),
        cmocka_unit_test(looking_one_step_ahead_wins_no_level_of_the_last_tier),
        cmocka_unit_test(fixed_starts_are_the_same_on_every_seed),
        cmocka_unit_test(the_ghost_hides_and_waits_and_its_plan_shows_it),
        cmocka_unit_test(the_ghost_throws_decoys_and_ambushes_when_it_must),
        cmocka_unit_test(the_ghost_escapes_when_surprised),
        cmocka_unit_test(a_heist_that_cannot_be_done_stalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
