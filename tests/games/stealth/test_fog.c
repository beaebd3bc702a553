// Under `fog on`, nothing gives away a guard whom the thief can neither see nor hear.
#include "games/stealth/heist.h"
#include "stealth/brains/mind.h"
#include "stealth/rules/fog.h"

static const StealthState *known_of(const Fixture *fixture) {
    return stealth_known_world(&fixture->match.world).self;
}

TEST(a_guard_is_known_by_sight_by_nearness_or_by_his_shout) {
    static Observation seen;
    Fixture *fixture = open_heist("type stealth\nfog on\nhearing 7\nguard watchman a east\n"
                                  "guard watchman b east\nguard watchman c east\n"
                                  "map\n@..............a\n+###############\n.b...c.........E\n");
    observe(fixture, &seen);
    assert_contains(seen.text, "\"id\":1,");
    assert_contains(seen.text, "\"id\":2,");
    assert_null(strstr(seen.text, "\"id\":3,"));
    assert_contains(seen.text, "\"...............E\"");
    fixture->view.agent = 2;
    fixture->view.layers = ALL_LAYERS;
    assert_contains(fixture_screen(fixture, true), "Guard 3 is out of sight");
    game_of(fixture)->guards[2].voice.shouted_turn = 0;
    assert_false(guard_is_unknown(&known_of(fixture)->guards[2]));
    fixture_close(fixture);
}

// Each guard who is hidden in both games takes on all that he is in the donor. Returns how many.
static int swap_the_hidden(Fixture *twin, Fixture *donor) {
    StealthState *game = game_of(twin);
    int swaps = 0;
    for (int index = 0; index < game_of(donor)->guard_count; index++) {
        const StealthState *known = known_of(twin);
        Guard other = game_of(donor)->guards[index];
        other.voice.shouted_turn = LONG_AGO;
        if (!guard_is_unknown(&known->guards[index]) || !stealth_is_in_fog(known, other.at) ||
            game->occupant[tile_of(game->house.size, other.at)])
            continue;
        game->guards[index] = other;
        stealth_mend_caches(game);
        swaps++;
    }
    twin->match.world.revision++;
    return swaps;
}

static void expect_same_screen(Fixture *real, Fixture *twin) {
    static Observation screen;
    snprintf(screen.text, sizeof screen.text, "%s", fixture_screen(real, true));
    assert_string_equal(screen.text, fixture_screen(twin, true));
}

static void expect_same_screens(Fixture *real, Fixture *twin) {
    for (int agent = AGENT_AUTOPILOT; agent < game_of(real)->guard_count; agent++) {
        real->view.agent = twin->view.agent = agent;
        real->view.layers = twin->view.layers = ALL_LAYERS;
        expect_same_screen(real, twin);
    }
    real->view.agent = twin->view.agent = 0;
    real->view.layers = twin->view.layers = real->level.game->play_layers;
    expect_same_screen(real, twin);
    real->view.aiming = twin->view.aiming = true;
    real->view.cursor = twin->view.cursor = point_step(game_of(real)->heist->thief.at, EAST);
    expect_same_screen(real, twin);
    real->view.aiming = twin->view.aiming = false;
}

static int compare_with_twin(const char *level, const char *brain, int tick) {
    static Observation one, other;
    Fixture *real = fixture_open("stealth", level, brain, 1),
            *twin = fixture_open("stealth", level, brain, 1);
    Fixture *donor = fixture_open("stealth", level, "rush", 2);
    Fixture *all[] = {real, twin, donor};
    for (int index = 0; index < COUNT_OF(all); index++)
        match_run(&all[index]->match, tick);
    int swaps = swap_the_hidden(twin, donor);
    observe(real, &one);
    observe(twin, &other);
    assert_string_equal(one.text, other.text);
    if (!match_is_finished(&real->match)) {
        assert_true(match_think(&real->match) && match_think(&twin->match));
        assert_true(command_equal(real->match.minds[0].intent, twin->match.minds[0].intent));
    }
    expect_same_screens(real, twin);
    for (int index = 0; index < COUNT_OF(all); index++)
        fixture_close(all[index]);
    return swaps;
}

TEST(the_hidden_guards_change_no_screen_no_observation_and_no_choice) {
    static const char *const brains[] = {"rush", "daredevil", "ghost"};
    int swaps = 0;
    for (int brain = 0; brain < COUNT_OF(brains); brain++)
        for (int tick = 0; tick <= 36; tick += 9)
            swaps += compare_with_twin("corners", brains[brain], tick);
    assert_true(swaps > 20);
}

TEST(the_ghost_keeps_track_of_a_guard_who_walks_out_of_hearing) {
    Fixture *fixture =
        open_heist("type stealth\nfog on\nhearing 8\nstarts fixed\nguard watchman a b\nmap\n"
                   "@..................$\n+##################.\n"
                   ".a...............b#E\n");
    const StealthMind *scheme = fixture->match.minds[0].memory;
    match_run(&fixture->match, 10);
    assert_true(guard_is_unknown(known_of(fixture)->guards));
    assert_true(point_equal(scheme->recollection.expected->at, game_of(fixture)->guards->at));
    match_interrupt(&fixture->match);
    match_think(&fixture->match);
    assert_true(guard_is_unknown(scheme->recollection.expected));
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_is_known_by_sight_by_nearness_or_by_his_shout),
        cmocka_unit_test(the_hidden_guards_change_no_screen_no_observation_and_no_choice),
        cmocka_unit_test(the_ghost_keeps_track_of_a_guard_who_walks_out_of_hearing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
