// Each kind of guard, alone: every branch and every option is made to fire.
#include "games/stealth/heist.h"
#include "stealth/agents/measures.h"
#include "stealth/agents/news.h"
#include "stealth/agents/walking.h"

// The closet at 1,7 is sealed, so that a test can make the thief vanish.
#define HALL                                                                                       \
    "map\n"                                                                                        \
    "######################\n"                                                                     \
    "#....................#\n"                                                                     \
    "#....................#\n"                                                                     \
    "#.@...a.............b#\n"                                                                     \
    "#..........##........#\n"                                                                     \
    "#.........c##......$E#\n"                                                                     \
    "######################\n"                                                                     \
    "#.####################\n"

static void vanish(Fixture *fixture) {
    spirit_to(fixture, 1, 7);
}

TEST(a_watchman_walks_his_round_on_one_search_a_leg) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a b\n" HALL);
    const Guard *guard = game_of(fixture)->guards;
    vanish(fixture);
    int legs = 0;
    for (int turn = 0, waypoint = guard->legs.waypoint; turn < 100; turn++) {
        play(fixture, ".");
        assert_int_equal(guard->doing, DOING_PATROL);
        legs += guard->legs.waypoint != waypoint;
        waypoint = guard->legs.waypoint;
    }
    assert_true(legs >= 4);
    assert_in_range(guard->legs.follower.searches, legs, legs + 1);
    fixture_close(fixture);
}

TEST(a_first_glimpse_only_makes_him_look) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a west\n" HALL);
    const Guard *guard = game_of(fixture)->guards;
    play(fixture, ".");
    assert_int_equal(guard->doing, DOING_LOOK);
    assert_int_equal(guard_mood(guard), SUSPICIOUS);
    expect_words(fixture, guard, "Who's there?");
    vanish(fixture);
    play(fixture, "........");
    assert_int_equal(guard_mood(guard), CALM);
    assert_int_equal(guard->at.x, 6);
    fixture_close(fixture);
}

TEST(he_chases_and_then_strikes_with_a_cooldown) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a west\n" HALL);
    const Guard *guard = game_of(fixture)->guards;
    const Thief *thief = &game_of(fixture)->heist->thief;
    wait_for(fixture, guard, DOING_CHASE, 5);
    wait_for(fixture, guard, DOING_ATTACK, 3);
    int health = thief->health;
    play(fixture, "..");
    assert_int_equal(thief->health, health);
    play(fixture, ".");
    assert_int_equal(thief->health, health - 1);
    play(fixture, "......");
    assert_int_equal(fixture->match.world.now->outcome, OUTCOME_LOST);
    fixture_close(fixture);
}

TEST(he_searches_where_he_lost_you_and_then_forgets) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a east\n" HALL);
    const Guard *guard = game_of(fixture)->guards;
    spirit_to(fixture, 8, 3);
    play(fixture, "ee.");
    assert_int_equal(guard_mood(guard), HOSTILE);
    vanish(fixture);
    play(fixture, ".");
    assert_int_equal(guard->doing, DOING_SEARCH);
    expect_words(fixture, guard, "He went east!");
    assert_int_equal(belief_at(&guard->belief, point_step(guard->at, guard->facing)), 0);
    assert_in_range(wait_for(fixture, guard, DOING_PATROL, 27), 10, 26);
    assert_int_equal(guard_mood(guard), SUSPICIOUS);
    assert_int_equal(guard->knows.known, 0);
    play(fixture, "..............................");
    assert_int_equal(guard_mood(guard), CALM);
    assert_int_equal(guard->at.x, 6);
    fixture_close(fixture);
}

TEST(he_checks_a_noise_and_flees_when_badly_hurt) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a east\n" HALL);
    const Guard *guard = game_of(fixture)->guards;
    throw_at(fixture, 8, 1);
    assert_int_equal(guard->doing, DOING_INVESTIGATE);
    play(fixture, ".....");
    assert_true(point_equal(guard->at, (Point){8, 1}));
    throw_at(fixture, 8, 1);
    wait_for(fixture, guard, DOING_FLEE, 3);
    play(fixture, "......");
    assert_true(guard->at.x > 12);
    fixture_close(fixture);
}

TEST(running_outpaces_him_straight_or_aslant) {
    static const char *const flights[] = {"meeeeeeeeeeeeeeee", "meseseseseseseses"};
    for (int index = 0; index < COUNT_OF(flights); index++) {
        Fixture *fixture = open_heist("type stealth\nsize 40x40\nguard watchman 4,4 southeast\n");
        StealthState *game = game_of(fixture);
        spirit_to(fixture, 7, 6);
        wait_for(fixture, game->guards, DOING_CHASE, 5);
        int lead = point_distance_squared(game->guards->at, game->heist->thief.at);
        int health = game->heist->thief.health;
        play(fixture, flights[index]);
        assert_true(point_distance_squared(game->guards->at, game->heist->thief.at) > 2 * lead);
        assert_int_equal(game->heist->thief.health, health);
        fixture_close(fixture);
    }
}

TEST(an_archer_patrols_calls_shoots_and_reloads) {
    Fixture *fixture = open_heist("type stealth\ndifficulty easy\nguard archer a west\n" HALL);
    const Guard *archer = game_of(fixture)->guards;
    const Thief *thief = &game_of(fixture)->heist->thief;
    play(fixture, ".");
    assert_string_equal(chosen_name(game_of(fixture), archer), "routine");
    wait_for(fixture, archer, DOING_CALL, 6);
    wait_for(fixture, archer, DOING_ATTACK, 1);
    assert_int_equal(thief->health, 6);
    wait_for(fixture, archer, DOING_RELOAD, 8);
    assert_int_equal(thief->health, 6 - guard_traits(archer)->quiver);
    wait_for(fixture, archer, DOING_ATTACK, 4);
    assert_int_equal(archer->arms.arrows, guard_traits(archer)->quiver);
    fixture_close(fixture);
}

TEST(a_hurt_archer_seeks_cover_and_one_with_allies_does_not_call) {
    Fixture *fixture = open_heist("type stealth\nguard archer c west\nguard sentry 13,2 "
                                  "east\nguard sentry 10,1 north\nguard sentry 9,1 north\n" HALL);
    StealthState *game = game_of(fixture);
    spirit_to(fixture, 7, 5);
    wait_for(fixture, game->guards, DOING_LOOK, 1);
    wait_for(fixture, game->guards, DOING_ATTACK, 1);
    throw_at(fixture, 10, 5);
    wait_for(fixture, game->guards, DOING_SEEK_COVER, 4);
    Point refuge = guard_recall(game, game->guards, FACT_REFUGE);
    assert_true(point_manhattan(refuge, game->heist->thief.at) > 3);
    fixture_close(fixture);
}

TEST(each_dog_of_a_pack_takes_its_own_line) {
    Fixture *fixture =
        open_heist("type stealth\nsize 40x40\nguard dog 16,20 east\nguard dog 14,18 east\n"
                   "guard dog 14,22 east\nguard dog 14,20 east\n");
    StealthState *game = game_of(fixture);
    for (int index = 0; index < 4; index++) {
        Guard *dog = &game->guards[index];
        stealth_trade_places(game, dog, (Point){16, 19 + index});
        stealth_learn_sighting((Actor){game, dog}, (Point){19, 20}, EAST, 0);
    }
    spirit_to(fixture, 19, 20);
    play(fixture, "e");
    const Guard *pack = game->guards;
    for (int index = 0; index < 4; index++) {
        assert_int_equal(pack[index].doing, DOING_CHASE);
        assert_int_equal(stealth_measure((Actor){game, &game->guards[index]}, MEASURE_RANK),
                         index + 1);
    }
    assert_true(point_equal(pack[0].steering.aim, (Point){20, 20}));
    assert_true(point_equal(pack[1].steering.aim, (Point){24, 20}));
    assert_true(point_equal(pack[2].steering.aim, (Point){20, 23}));
    wait_for(fixture, pack, DOING_ATTACK, 3);
    fixture_close(fixture);
}

TEST(a_dog_smells_out_a_hiding_place_but_opens_no_door) {
    Fixture *fixture = open_heist(
        "type stealth\ndifficulty easy\nguard dog a east\nmap\n########\nE.+@%.a.\n########\n");
    const Guard *dog = game_of(fixture)->guards;
    play(fixture, "e");
    assert_true(guard_sees_thief(dog));
    play(fixture, "..www..............");
    assert_true(dog->at.x > 2);
    assert_false(guard_sees_thief(dog));
    fixture_close(fixture);
}

TEST(a_sentry_sweeps_half_a_circle_and_never_leaves_his_post) {
    Fixture *fixture = open_heist("type stealth\nguard sentry a south\n" HALL);
    const Guard *sentry = game_of(fixture)->guards;
    vanish(fixture);
    unsigned faced = 0;
    for (int turn = 0; turn < 24; turn++) {
        play(fixture, ".");
        faced |= 1U << sentry->facing;
    }
    assert_int_equal(faced, 1 << EAST | 1 << SOUTH_EAST | 1 << SOUTH | 1 << SOUTH_WEST | 1 << WEST);
    spirit_to(fixture, 6, 5);
    wait_for(fixture, sentry, DOING_CALL, 24);
    assert_true(point_equal(sentry->at, (Point){6, 3}));
    fixture_close(fixture);
}

TEST(a_startled_rat_flees_and_its_squeak_draws_a_guard) {
    Fixture *fixture = open_heist("type stealth\nguard rat 3,3\nguard watchman 9,3 east\n" HALL);
    const Guard *rat = game_of(fixture)->guards, *watchman = rat + 1;
    play(fixture, ".");
    assert_int_equal(rat->doing, DOING_FLEE);
    assert_true(rat->at.x > 3);
    vanish(fixture);
    wait_for(fixture, watchman, DOING_INVESTIGATE, 1);
    while (guard_knows(watchman, FACT_NOISE))
        play(fixture, ".");
    expect_words(fixture, watchman, "Just a rat.");
    assert_int_equal(rat->doing, DOING_FLOCK);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watchman_walks_his_round_on_one_search_a_leg),
        cmocka_unit_test(a_first_glimpse_only_makes_him_look),
        cmocka_unit_test(he_chases_and_then_strikes_with_a_cooldown),
        cmocka_unit_test(he_searches_where_he_lost_you_and_then_forgets),
        cmocka_unit_test(he_checks_a_noise_and_flees_when_badly_hurt),
        cmocka_unit_test(running_outpaces_him_straight_or_aslant),
        cmocka_unit_test(an_archer_patrols_calls_shoots_and_reloads),
        cmocka_unit_test(a_hurt_archer_seeks_cover_and_one_with_allies_does_not_call),
        cmocka_unit_test(each_dog_of_a_pack_takes_its_own_line),
        cmocka_unit_test(a_dog_smells_out_a_hiding_place_but_opens_no_door),
        cmocka_unit_test(a_sentry_sweeps_half_a_circle_and_never_leaves_his_post),
        cmocka_unit_test(a_startled_rat_flees_and_its_squeak_draws_a_guard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
