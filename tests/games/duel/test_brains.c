#include "duel/brains/master/appraisal.h"
#include "duel_fixture.h"
#include "engine/catalog.h"

static Fixture *open_against(const char *opponent, const char *rest, const char *brain,
                             uint64_t seed) {
    char text[1000];
    snprintf(text, sizeof text, "opponent %s\n%s", opponent, rest);
    return fixture_open("duel", text, brain, seed);
}

// The move that the rival really makes, in a tick in which a person turns one way and then another.
static Direction reply_to(Fixture *fixture, Direction first, Direction second) {
    press(fixture, 0, first);
    press(fixture, 0, second);
    match_tick(&fixture->match, false);
    return duel_rider(field_of(fixture), 1)->heading;
}

TEST(no_rival_sees_the_move_of_this_tick_or_the_turns_that_wait) {
    static const char *const levels[] = {"size 8x7\n", "trail snake\nsize 8x7\n"};
    for (const Brain *brain = catalog_find_game("duel")->brains; brain->name; brain++)
        for (int game = 0; game < 6; game++) {
            Direction replies[FOUR_WAYS];
            for (Direction way = NORTH; way <= WEST; way++) {
                Fixture *fixture =
                    open_against(brain->name, levels[game % 2], "territory", (uint64_t)game);
                match_run(&fixture->match, game / 2);
                assert_false(world_is_over(&fixture->match.world));
                replies[way] = reply_to(fixture, way, (way + 1) % FOUR_WAYS);
                assert_int_equal(replies[way], replies[NORTH]);
                fixture_close(fixture);
            }
        }
}

TEST(an_autopilot_drops_the_fatal_turns_that_a_person_left) {
    Fixture *fixture = open_against("hugger", "map\n#####\n2..1.\n#.#..\n#....\n", "territory", 1);
    press(fixture, 0, NORTH);
    match_tick(&fixture->match, true);
    assert_false(duel_rider(field_of(fixture), 0)->crashed);
    fixture_close(fixture);
}

TEST(thinking_leaves_the_minds_field_as_the_real_one) {
    for (int brain = DUEL_TERRITORY; brain <= DUEL_MASTER; brain++) {
        Fixture *fixture = open_against("territory", "trail snake\nsize 7x7\n",
                                        catalog_find_game("duel")->brains[brain].name, 3);
        mind_of(fixture, 0)->effort = 5000;
        while (match_think(&fixture->match) && !match_is_finished(&fixture->match)) {
            assert_memory_equal(mind_of(fixture, 0)->field.open, field_of(fixture)->open,
                                sizeof(TileSet));
            match_tick(&fixture->match, true);
        }
        fixture_close(fixture);
    }
}

static int longest_ride(DuelField *field) {
    DuelPosition before = *field->position;
    int longest = 0;
    for (Directions ways = duel_field_ways(field, 0); ways;) {
        duel_field_ride_alone(field, 0, directions_take(&ways));
        longest = max_int(longest, 1 + longest_ride(field));
        duel_field_retreat(field, &before);
    }
    return longest;
}

// The rival has a corridor that is longer than any walk in the room.
TEST(alone_in_a_small_room_the_master_lasts_as_long_as_brute_force) {
    Random random = random_seeded(4, 0);
    for (int room = 0; room < 30; room++) {
        char rows[] = "map\n1.....#2.............\n......##############.\n......#..............\n.."
                      "....#.#############\n......#..............\n";
        for (int wall = 0; wall < 7; wall++) {
            int y = random_between(&random, 1, 4);
            rows[4 + 22 * y + random_below(&random, 6)] = '#';
        }
        Fixture *fixture = open_against("hugger", rows, "master", 1);
        int longest = longest_ride(field_of(fixture));
        match_run(&fixture->match, 100);
        assert_int_equal(duel_rider(field_of(fixture), 0)->moves, longest);
        fixture_close(fixture);
    }
}

TEST(alone_in_a_large_room_the_master_wastes_no_tile) {
    enum { SIDE = 16 };
    char rows[2 * (SIDE + 1) * (SIDE + 2)] = "map\n";
    for (int y = 0; y < SIDE; y++)
        text_append(rows, sizeof rows, "%c...............#%c................\n", y ? '.' : '1',
                    y ? '.' : '2');
    Fixture *fixture = open_against("hugger", rows, "master", 1);
    match_run(&fixture->match, 1000);
    assert_int_equal(duel_rider(field_of(fixture), 0)->moves, SIDE * SIDE - 1);
    fixture_close(fixture);
}

TEST(an_appraisal_is_exact_within_its_window_and_a_true_bound_outside) {
    Fixture *fixture = open_against("territory", "size 14x12\n", "territory", 2);
    DuelMind *mind = mind_of(fixture, 0);
    int shortcuts = 0;
    while (match_think(&fixture->match) && !match_is_finished(&fixture->match)) {
        int exact = duel_appraise(mind, WHOLE_WINDOW, DUEL_TILE_WORTH);
        for (int alpha = exact - 200; alpha < exact + 200; alpha += 7) {
            Window window = {alpha, alpha + 10};
            int score = duel_appraise(mind, window, DUEL_TILE_WORTH);
            assert_int_equal(window_guess(window, score), window_guess(window, exact));
            assert_true(score == exact ||
                        (score < exact ? score >= window.beta : score <= window.alpha));
            shortcuts += score != exact;
        }
        match_tick(&fixture->match, true);
    }
    assert_true(shortcuts > 0);
    fixture_close(fixture);
}

// Two masters meet head to head in the middle of this arena.
TEST(the_master_does_not_ram_with_the_whole_floor_to_play_for) {
    Fixture *fixture = fixture_open("duel", "vaults", "master", 1);
    match_run(&fixture->match, 12);
    assert_false(world_is_over(&fixture->match.world));
    fixture_close(fixture);
}

TEST(each_brain_beats_the_one_before) {
    enum { GAMES = 10 };
    const Brain *brains = catalog_find_game("duel")->brains;
    for (const Brain *brain = brains + 1; brain->name; brain++) {
        int lead = 0;
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            Fixture *fixture = open_against(brain[-1].name, "size 12x10\n", brain->name, seed);
            match_run(&fixture->match, 1000);
            Outcome outcome = fixture->match.world.now->outcome;
            lead += (outcome == OUTCOME_WON) - (outcome == OUTCOME_LOST);
            fixture_close(fixture);
        }
        if (lead <= 0)
            fail_msg("%s leads %s by %d", brain->name, brain[-1].name, lead);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rival_sees_the_move_of_this_tick_or_the_turns_that_wait),
        cmocka_unit_test(an_autopilot_drops_the_fatal_turns_that_a_person_left),
        cmocka_unit_test(thinking_leaves_the_minds_field_as_the_real_one),
        cmocka_unit_test(alone_in_a_small_room_the_master_lasts_as_long_as_brute_force),
        cmocka_unit_test(alone_in_a_large_room_the_master_wastes_no_tile),
        cmocka_unit_test(an_appraisal_is_exact_within_its_window_and_a_true_bound_outside),
        cmocka_unit_test(the_master_does_not_ram_with_the_whole_floor_to_play_for),
        cmocka_unit_test(each_brain_beats_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
