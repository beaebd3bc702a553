// Where there is no way past unseen, the ghost pays for one.
#include "engine/picture/stage.h"
#include "games/stealth/heist.h"
#include "stealth/agents/walking.h"
#include "stealth/view/plan_words.h"
#include "stealth/view/view.h"

static const char dog_corridor[] = "type stealth\nguard dog 8,1 11,1\nmap\n"
                                   "##############\n#@..........E#\n##############\n";
static const char blind_alley[] =
    "type stealth\nguard watchman 9,1 1,1\nguard watchman 9,3 2,1\nmap\n"
    "###########\n#$..@.....#\n######.##.#\n######E...#\n###########\n";
// A decoy gains ground here, but the one stone is needed for the dog.
static const char last_stone[] = "type stealth\nstones 1\nguard dog 11,1 20,1\nmap\n"
                                 "############################\n#@.$....$...$....*...E.*..+#\n"
                                 "############################\n";
// Three guards and a dead end: the way back must be paid for too.
static const char there_and_back[] =
    "type stealth\nstones 4\nguard dog 7,1\nguard watchman 7,1 18,1\nguard watchman 5,1 20,1\nmap\n"
    "#######################\n#@..E.*......+..*....$#\n#######################\n";

static const StealthMind *scheme_of(const Fixture *fixture) {
    return fixture->match.minds[0].memory;
}

static Heist win(const char *level, uint64_t seed) {
    Fixture *fixture = fixture_open("stealth", level, "ghost", seed);
    match_run(&fixture->match, INT64_MAX);
    assert_string_equal(match_result(&fixture->match), "won");
    Heist heist = *game_of(fixture)->heist;
    fixture_close(fixture);
    return heist;
}

static Fixture *catch_raid(const char *level, uint64_t seed) {
    Fixture *fixture = fixture_open("stealth", level, "ghost", seed);
    while (match_think(&fixture->match) && scheme_of(fixture)->plan.purpose != PURPOSE_RAID) {
        assert_false(match_is_finished(&fixture->match));
        match_tick(&fixture->match, true);
    }
    fixture->autopilot = true;
    fixture->view.agent = AGENT_AUTOPILOT;
    fixture->view.layers = ALL_LAYERS;
    return fixture;
}

TEST(the_ghost_wins_in_corridors) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        win(dog_corridor, seed);
        win(blind_alley, seed);
    }
    win(last_stone, 303);
    win(there_and_back, 84);
}

// This one cannot be taken by surprise, and it takes three stones to fell him.
TEST(it_learns_a_new_kind_of_guard_by_playing_him) {
    Heist heist = win("type stealth\nkind ogre\nlike watchman\nhealth 9\nis animal\nend\n"
                      "guard ogre 9,1\nmap\n##############\n#@..........E#\n##############\n",
                      1);
    assert_int_equal(heist.thief.stones, 0);
    assert_int_equal(heist.knockouts, 1);
}

TEST(it_pays_nothing_where_a_wait_will_do) {
    Heist heist = win("type stealth\nguard watchman 3,1 18,1\nmap\n####################\n"
                      "#@................E#\n##%######%##########\n",
                      1);
    assert_int_equal(heist.seen_ticks + heist.knockouts, 0);
}

TEST(a_raid_costs_what_its_line_says) {
    Fixture *fixture = catch_raid(there_and_back, 84);
    const StealthState *game = game_of(fixture);
    Heist before = *game->heist;
    Telling line = stealth_tell_plan(&fixture->match.minds[0], game), paid = {0};
    match_run(&fixture->match, INT64_MAX);
    stealth_tell_bill(&paid, stealth_bill(&before, game->heist));
    assert_contains(paid.text, "stone");
    assert_contains(line.text, paid.text);
    fixture_close(fixture);
}

TEST(a_raid_is_planned_again_when_a_guard_strays) {
    Fixture *fixture = catch_raid(dog_corridor, 1);
    StealthState *game = game_of(fixture);
    match_tick(&fixture->match, true);
    stealth_trade_places(game, game->guards, (Point){12, 1});
    match_think(&fixture->match);
    const Plan *plan = &scheme_of(fixture)->plan;
    assert_int_equal(
        plan->steps[stealth_step_in_hand(plan, fixture->match.minds[0].intent)].expected,
        stealth_fingerprint(game, game->heist->thief.at));
    match_run(&fixture->match, INT64_MAX);
    assert_string_equal(match_result(&fixture->match), "won");
    fixture_close(fixture);
}

TEST(the_xray_shows_every_state_whole) {
    Fixture *fixture = catch_raid(there_and_back, 84);
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    Xray xray = {0};
    assert_null(fixture->level.game->xray(&scene, &xray));
    assert_int_equal(xray.count, scheme_of(fixture)->trials->raid->expansion_count + 1);
    fixture->xray = &xray;
    for (; xray.shown < xray.count - 1; xray.shown += 1 + xray.count / 40) {
        const char *screen = fixture_screen(fixture, false);
        assert_contains(screen, "ahead.");
        assert_null(strstr(screen, "…"));
    }
    xray_free(&xray);
    fixture_close(fixture);
}

// The nearest loot first would take 2 + 5 + 11 steps.
TEST(an_itinerary_takes_the_loot_in_the_best_order) {
    Fixture *fixture = open_heist("type stealth\nmap\n$..@.$.....E\n");
    const StealthState *game = game_of(fixture);
    Arena arena = {0};
    Budget budget = {0};
    Itinerary itinerary;
    budget_begin(&budget, BUDGET_UNLIMITED, BUDGET_STRIDE);
    stealth_open_itinerary(&itinerary, game->house.size, &arena);
    stealth_draw_up_itinerary(&itinerary, game, &budget);
    assert_int_equal(stealth_steps_left(&itinerary, stealth_stops_left(&itinerary, game), 3),
                     3 + 11);
    arena_free(&arena);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ghost_wins_in_corridors),
        cmocka_unit_test(it_learns_a_new_kind_of_guard_by_playing_him),
        cmocka_unit_test(it_pays_nothing_where_a_wait_will_do),
        cmocka_unit_test(a_raid_costs_what_its_line_says),
        cmocka_unit_test(a_raid_is_planned_again_when_a_guard_strays),
        cmocka_unit_test(the_xray_shows_every_state_whole),
        cmocka_unit_test(an_itinerary_takes_the_loot_in_the_best_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
