// What guards do together, what they learn, and what they cannot know.
#include "engine/catalog.h"
#include "games/stealth/heist.h"
#include "stealth/agents/news.h"

// The closet at 1,9 is sealed, so that a test can make the thief vanish.
#define YARD                                                                                       \
    "map\n"                                                                                        \
    "########################\n"                                                                   \
    "#%.....................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#.@...a...b...c.......E#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#.....................$#\n"                                                                   \
    "########################\n"                                                                   \
    "#.....d................#\n"                                                                   \
    "########################\n"                                                                   \
    "#.######################\n"

TEST(a_shout_reaches_those_in_earshot_who_split_the_search_and_the_exit) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a west\nguard watchman b east\n"
                                  "guard watchman c east\nguard watchman d east\n" YARD);
    StealthState *game = game_of(fixture);
    const Guard *guards = game->guards;
    wait_for(fixture, guards, DOING_CHASE, 5);
    spirit_to(fixture, 1, 9);
    play(fixture, ".");
    assert_int_equal(guards[0].doing, DOING_SEARCH);
    assert_int_equal(guards[1].doing, DOING_SEARCH);
    assert_int_equal(guards[2].doing, DOING_WATCH_EXIT);
    assert_int_equal(guard_mood(&guards[3]), CALM);
    play(fixture, "..........");
    assert_true(point_equal(guards[2].at, (Point){22, 3}));
    fixture_close(fixture);
}

TEST(searchers_fan_out_over_the_peaks) {
    Fixture *fixture = open_heist(
        "type stealth\nguard watchman 1,2\nguard watchman 1,3\nguard watchman 1,4\n" YARD);
    StealthState *game = game_of(fixture);
    Guard *guards = game->guards;
    spirit_to(fixture, 1, 9);
    for (int index = 0; index < 3; index++)
        stealth_learn_sighting((Actor){game, &guards[index]}, (Point){17, 3}, NO_DIRECTION, 0);
    play(fixture, ".....");
    Point peaks[3] = {0};
    int searchers = 0;
    for (int index = 0; index < 3; index++)
        if (guards[index].doing == DOING_SEARCH)
            peaks[searchers++] = guard_recall(game, &guards[index], FACT_PEAK);
    assert_int_equal(searchers, 2);
    assert_true(point_chebyshev(peaks[0], peaks[1]) > 3);
    fixture_close(fixture);
}

TEST(only_the_nearest_checks_a_noise) {
    Fixture *fixture = open_heist(
        "type stealth\nguard watchman b east\nguard watchman a east\nguard watchman d east\n" YARD);
    const Guard *guards = game_of(fixture)->guards;
    throw_at(fixture, 7, 5);
    assert_int_equal(guards[0].doing, DOING_PATROL);
    assert_int_equal(guards[1].doing, DOING_INVESTIGATE);
    assert_int_equal(guards[2].doing, DOING_PATROL);
    fixture_close(fixture);
}

TEST(the_same_decoy_works_less_each_time) {
    Fixture *fixture = open_heist("type stealth\nstones 4\nguard watchman a east\n" YARD);
    const Guard *guard = game_of(fixture)->guards;
    int last = 30;
    for (int stone = 0; stone < 4; stone++) {
        throw_at(fixture, 8, 1);
        spirit_to(fixture, 1, 9);
        if (stone == 3)
            expect_words(fixture, guard, "Not this time.");
        int fooled = wait_for(fixture, guard, DOING_PATROL, last);
        assert_true(fooled < last && (fooled > 0) == (stone < 3));
        last = fooled;
        play(fixture, "............");
        spirit_to(fixture, 2, 3);
    }
    fixture_close(fixture);
}

TEST(a_hiding_place_where_you_were_found_is_checked_first) {
    for (int found_before = 0; found_before < 2; found_before++) {
        Fixture *fixture =
            open_heist("type stealth\ndifficulty easy\nguard watchman 4,1 west\n" YARD);
        StealthState *game = game_of(fixture);
        if (found_before) {
            spirit_to(fixture, 2, 1);
            play(fixture, "..w");
        }
        spirit_to(fixture, 1, 9);
        while (guard_mood(game->guards) != CALM)
            play(fixture, ".");
        stealth_learn_sighting((Actor){game, game->guards}, (Point){10, 4}, EAST,
                               game->heist->turn);
        spirit_to(fixture, 1, 1);
        play(fixture, "....");
        assert_int_equal(guard_sees_thief(game->guards), found_before);
        fixture_close(fixture);
    }
}

TEST(a_body_raises_the_alarm_and_routes_bend_round_it) {
    Fixture *fixture = open_heist("type stealth\nguard watchman a east\nguard watchman 20,3 "
                                  "4,3\nguard watchman 22,1 north\n" YARD);
    StealthState *game = game_of(fixture);
    spirit_to(fixture, 5, 3);
    act(fixture, (Command){ACT_KNOCK_OUT, {6, 3}});
    assert_int_equal(game->guards[0].doing, DOING_DOWN);
    spirit_to(fixture, 1, 9);
    wait_for(fixture, &game->guards[1], DOING_SEARCH, 60);
    assert_int_equal(game->heist->alarms, 1);
    assert_int_equal(guard_mood(&game->guards[2]), HOSTILE);
    for (int turn = 0; turn < 100; turn++)
        play(fixture, ".");
    assert_true(point_equal(game->guards[0].at, (Point){6, 3}));
    assert_int_equal(game->heist->alarms, 1);
    fixture_close(fixture);
}

TEST(nobody_deadlocks_in_a_doorway_whoever_stands_there) {
    static const char *const blockers[] = {"watchman b a", "sentry 4,1", "dog 5,1", "rat 5,1",
                                           "archer 4,1"};
    for (int index = 0; index < COUNT_OF(blockers); index++) {
        char level[200];
        snprintf(
            level, sizeof level,
            "type stealth\nguard watchman a b\nguard archer a b\nguard watchman b a\nguard %s\n"
            "map\n...######...\n.a..+.....b.\n...######...\n############\n@..........E\n",
            blockers[index]);
        Fixture *fixture = open_heist(level);
        const Guard *guards = game_of(fixture)->guards;
        int legs[3] = {0};
        for (int turn = 0; turn < 300; turn++) {
            int before[] = {guards[0].legs.waypoint, guards[1].legs.waypoint,
                            guards[2].legs.waypoint};
            play(fixture, ".");
            for (int each = 0; each < 3; each++)
                legs[each] += guards[each].legs.waypoint != before[each];
        }
        assert_true(legs[0] >= 6 && legs[1] >= 6 && legs[2] >= 6);
        fixture_close(fixture);
    }
}

static bool anyone_senses_thief(const StealthState *game) {
    bool sensed = game->heist->thief.exposure || game->heist->thief.heard;
    for (int index = 0; index < game->guard_count; index++)
        sensed |= guard_knows(&game->guards[index], FACT_THIEF) ||
                  guard_knows(&game->guards[index], FACT_SCENT) ||
                  game->guards[index].arms.struck_turn == game->heist->turn;
    return sensed;
}

static void wait_elsewhere(World *twin, const World *world, Random *random) {
    world_copy(twin, world);
    StealthState *game = twin->self;
    Point *at = &game->heist->thief.at;
    do
        *at = point_of(game->house.size, random_below(random, size_area(game->house.size)));
    while (!grid_is_open(&game->house.floor, *at) || stealth_guard_at(game, *at));
    world_step(twin);
}

// The daredevil stirs the guards up, so that this covers searches as well as patrols.
TEST(no_decision_depends_on_where_an_unsensed_thief_is) {
    Random random = {1};
    const Shelf *shelf = catalog_shelf(catalog_find_game("stealth"));
    int compared = 0, while_hostile = 0;
    for (int level = 0; level < shelf->level_count; level++) {
        Fixture *fixture = fixture_open("stealth", shelf->levels[level].name, "daredevil", 3);
        World twins[2];
        world_open(&twins[0], &fixture->level, 3);
        world_open(&twins[1], &fixture->level, 3);
        const StealthState *first = twins[0].self, *second = twins[1].self;
        for (int tick = 0; tick < 70 && !match_is_finished(&fixture->match); tick++) {
            wait_elsewhere(&twins[0], &fixture->match.world, &random);
            wait_elsewhere(&twins[1], &fixture->match.world, &random);
            if (!anyone_senses_thief(first) && !anyone_senses_thief(second)) {
                assert_memory_equal(first->guards, second->guards,
                                    (size_t)first->guard_count * sizeof(Guard));
                compared++;
                while_hostile += guard_mood(first->guards) == HOSTILE;
            }
            match_tick(&fixture->match, true);
        }
        world_close(&twins[0]);
        world_close(&twins[1]);
        fixture_close(fixture);
    }
    assert_true(compared > 200 && while_hostile > 30);
}

TEST(adaptive_difficulty_follows_the_player_and_says_so) {
    Fixture *fixture =
        open_heist("type stealth\ndifficulty adaptive\nguard watchman a west\n" YARD);
    assert_contains(fixture_screen(fixture, true), "adaptive: normal");
    wait_for(fixture, game_of(fixture)->guards, DOING_ATTACK, 8);
    assert_contains(fixture_screen(fixture, true), "adaptive: easy");
    spirit_to(fixture, 1, 9);
    for (int turn = 0; turn < 200; turn++)
        play(fixture, ".");
    assert_contains(fixture_screen(fixture, true), "adaptive: hard");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shout_reaches_those_in_earshot_who_split_the_search_and_the_exit),
        cmocka_unit_test(searchers_fan_out_over_the_peaks),
        cmocka_unit_test(only_the_nearest_checks_a_noise),
        cmocka_unit_test(the_same_decoy_works_less_each_time),
        cmocka_unit_test(a_hiding_place_where_you_were_found_is_checked_first),
        cmocka_unit_test(a_body_raises_the_alarm_and_routes_bend_round_it),
        cmocka_unit_test(nobody_deadlocks_in_a_doorway_whoever_stands_there),
        cmocka_unit_test(no_decision_depends_on_where_an_unsensed_thief_is),
        cmocka_unit_test(adaptive_difficulty_follows_the_player_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
