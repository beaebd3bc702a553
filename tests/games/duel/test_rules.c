#include <string.h>

#include "duel_fixture.h"
#include "engine/catalog.h"
#include "engine/observation.h"

// Each letter of "nesw" is a round's key for that person. A dot is none.
static Fixture *ride(const char *level, const char *first, const char *second) {
    char text[200];
    snprintf(text, sizeof text, "opponent human\n%s", level);
    Fixture *fixture = fixture_open("duel", text, "random", 1);
    const char *keys[MOST_SEATS] = {first, second}, *letters = "nesw";
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        field_of(fixture)->position->food[index] = NO_TILE;
    for (int round = 0; first[round]; round++) {
        for (int seat = 0; seat < MOST_SEATS; seat++)
            if (keys[seat][round] != '.')
                press(fixture, seat, (Direction)(strchr(letters, keys[seat][round]) - letters));
        match_tick(&fixture->match, false);
        for (int index = 0; index < DUEL_MOST_FOOD; index++)
            field_of(fixture)->position->food[index] = NO_TILE;
    }
    return fixture;
}

TEST(the_first_to_crash_loses_and_two_at_once_draw) {
    static const char odd[] = "map\n.....\n2...1\n.....\n.....\n",
                      even[] = "map\n....\n2..1\n....\n....\n";
    static const char snakes[] = "trail snake\nmap\n......\n2....1\n......\n......\n";
    static const struct {
        const char *level, *first, *second;
        Outcome outcome;
        const char *verdict;
    } games[] = {
        {odd, "..", "..", OUTCOME_DRAW, "Both crashed on move 2"},
        {even, "..", "..", OUTCOME_DRAW, "Both crashed on move 2"},
        {odd, "n.", "s.", OUTCOME_LOST, "player 1 ran into a wall"},
        {odd, "n.", "n.", OUTCOME_DRAW, "Both crashed on move 2"},
        {even, ".s", "..", OUTCOME_WON, "player 2 ran into player 1"},
        {odd, "swne", "s.e.", OUTCOME_LOST, "its own trail"},
        {snakes, "swnesw", "s.enws", OUTCOME_PLAYING, "DUEL"},
    };
    for (int index = 0; index < COUNT_OF(games); index++) {
        Fixture *fixture = ride(games[index].level, games[index].first, games[index].second);
        assert_int_equal(fixture->match.world.now->outcome, games[index].outcome);
        assert_contains(fixture_screen(fixture, true), games[index].verdict);
        fixture_close(fixture);
    }
}

TEST(a_meal_makes_the_snake_that_wins_a_head_on_crash) {
    Fixture *fixture = ride("trail snake\nmap\n.....\n2...1\n.....\n.....\n", "", "");
    field_of(fixture)->position->food[0] = 6;
    match_tick(&fixture->match, false);
    assert_int_equal(duel_rider(field_of(fixture), 1)->length,
                     DUEL_FIRST_LENGTH + DUEL_MEAL_GROWTH);
    assert_int_not_equal(field_of(fixture)->position->food[0], NO_TILE);
    duel_rider(field_of(fixture), 0)->length = DUEL_FIRST_LENGTH;
    match_tick(&fixture->match, false);
    assert_int_equal(fixture->match.world.now->outcome, OUTCOME_LOST);
    fixture_close(fixture);
}

TEST(two_people_each_have_their_quick_turns_taken_in_order) {
    Fixture *fixture = ride("size 20x10\n", ".", ".");
    Tile first = duel_rider(field_of(fixture), 0)->head,
         second = duel_rider(field_of(fixture), 1)->head;
    press(fixture, 0, EAST);
    press(fixture, 0, NORTH);
    press(fixture, 1, SOUTH);
    press(fixture, 1, SOUTH);
    press(fixture, 0, EAST);
    press(fixture, 1, WEST);
    match_tick(&fixture->match, false);
    match_tick(&fixture->match, false);
    assert_int_equal(duel_rider(field_of(fixture), 0)->head, first - 20 + 1);
    assert_int_equal(duel_rider(field_of(fixture), 1)->head, second + 20 - 1);
    fixture_close(fixture);
}

static void observe(const Fixture *fixture, int seat, char *text, size_t size) {
    FILE *out = fmemopen(text, size, "w");
    observation_write(&fixture->match.world, seat, NULL, NULL, out);
    fclose(out);
}

TEST(each_seat_observes_itself_as_you_and_nothing_of_the_others_turns) {
    Fixture *fixture = ride("map\n.....\n2...1\n.....\n.....\n", "n", "s");
    char before[500], after[500];
    observe(fixture, 1, before, sizeof before);
    assert_contains(before, "\"you\":[[0,2],[0,1]]");
    assert_contains(before, "\"rival\":[[4,0],[4,1]]");
    press(fixture, 0, WEST);
    observe(fixture, 1, after, sizeof after);
    assert_string_equal(after, before);
    observe(fixture, 0, after, sizeof after);
    assert_contains(after, "\"turns\":[\"west\"]");
    fixture_close(fixture);
}

static void assert_fair(const char *name, uint64_t seed) {
    Fixture *fixture = fixture_open("duel", name, "random", seed);
    const char *tiles = fixture->level.tiles;
    int area = size_area(fixture->level.size), floor = level_count(&fixture->level, '.');
    for (Tile tile = 0; tile < area; tile++)
        assert_int_equal(tiles[area - 1 - tile], tiles[tile] == '1'   ? '2'
                                                 : tiles[tile] == '2' ? '1'
                                                                      : tiles[tile]);
    const DuelField *field = field_of(fixture);
    assert_int_equal(duel_rider(field, 0)->heading,
                     direction_opposite(duel_rider(field, 1)->heading));
    DuelSurvey *survey = &mind_of(fixture, 0)->survey;
    duel_survey(survey, field, DUEL_WHOLE_SURVEY);
    assert_false(survey->are_apart);
    for (Tile tile = 0; tile < area; tile++)
        floor -= tile_set_has(&survey->territory.reached[0], tile) ||
                 tile_set_has(&survey->territory.reached[1], tile);
    assert_int_equal(floor, 0);
    fixture_close(fixture);
}

TEST(every_arena_is_the_same_from_both_seats_and_in_one_piece) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("duel"));
    assert_true(shelf->level_count >= 8);
    for (int index = 0; index < shelf->level_count; index++)
        assert_fair(shelf->levels[index].name, 1);
    for (uint64_t seed = 0; seed < 200; seed++)
        assert_fair("random", seed);
    assert_fair("size 7x4\n", 1);
}

TEST(a_level_needs_two_starts_that_can_move) {
    assert_contains(level_messages("type duel\nmap\n1...\n....\n....\n....\n"), "player 2");
    assert_contains(level_messages("type duel\nmap\n1#..\n#...\n....\n...2\n"),
                    "player 1 cannot move");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_to_crash_loses_and_two_at_once_draw),
        cmocka_unit_test(a_meal_makes_the_snake_that_wins_a_head_on_crash),
        cmocka_unit_test(two_people_each_have_their_quick_turns_taken_in_order),
        cmocka_unit_test(each_seat_observes_itself_as_you_and_nothing_of_the_others_turns),
        cmocka_unit_test(every_arena_is_the_same_from_both_seats_and_in_one_piece),
        cmocka_unit_test(a_level_needs_two_starts_that_can_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
