// Whole games, in which every Next line and x-ray is held against what the brain then does.
#include <string.h>

#include "duel/brains/master/appraisal.h"
#include "duel/view/recording.h"
#include "duel/view/view.h"
#include "duel_fixture.h"
#include "engine/catalog.h"
#include "engine/picture/stage.h"

enum { EFFORT = 6000, MOVES_AN_XRAY = 17, MOST_MOVES = 250 };

// The sentence names the way, and runs on to its full stop within two rows.
static void check_sentence(Fixture *fixture, Direction way) {
    char start[40];
    snprintf(start, sizeof start, "goes %s to [", way == NO_DIRECTION ? "" : duel_way_words[way]);
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, way == NO_DIRECTION ? "is trapped" : start);
    const char *end = strchr(strstr(screen, "because"), '.');
    assert_true(end && end[1] == '\n');
    if (fixture->match.world.now->tick > 1 && !fixture->xray)
        assert_contains(screen, "2's trail");
}

static void check_options(const DuelThought *thought) {
    const DuelOption *taken = &thought->options[thought->way];
    for (Direction way = NORTH; way <= WEST; way++) {
        const DuelOption *option = &thought->options[way];
        if (thought->method == DUEL_BY_PLAYOUTS)
            assert_true(option->visits <= taken->visits);
        else if (option->is_scored)
            assert_true(option->score <= taken->score && taken->is_scored && !taken->is_bound);
    }
    assert_true(!thought->expected.moves[0] || thought->expected.ways[0][0] == thought->way);
}

static void check_xray(Fixture *fixture, const DuelThought *thought) {
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(duel_xray(&scene, &xray));
    const DuelRecording *recording = xray.memory;
    const DuelThought *again = &recording->moments[recording->count - 1].thought;
    assert_int_equal(again->way, thought->way);
    assert_int_equal(recording->count - 1, thought->tries);
    assert_memory_equal(&again->expected, &thought->expected, sizeof(DuelLine));
    fixture->xray = &xray;
    xray.shown = xray.count - 1;
    check_sentence(fixture, thought->way);
    fixture->xray = NULL;
    xray_free(&xray);
}

static void check_game(const char *level, const char *brain) {
    Fixture *fixture = fixture_open("duel", level, brain, 5);
    Match *match = &fixture->match;
    const Moment *now = match->world.now;
    fixture->autopilot = true;
    fixture->view.layers = ALL_LAYERS;
    match->guest = &match->world.game->brains[DUEL_TERRITORY];
    mind_of(fixture, 0)->effort = EFFORT;
    int64_t won_by = INT64_MAX, ends_by = INT64_MAX;
    while (now->tick < MOST_MOVES && match_think(match) && !match_is_finished(match)) {
        DuelThought thought = mind_of(fixture, 0)->thought;
        check_sentence(fixture, thought.way);
        if (now->tick % MOVES_AN_XRAY == 0)
            check_xray(fixture, &thought);
        match_tick(match, true);
        if (thought.way == NO_DIRECTION)
            break;
        check_options(&thought);
        assert_int_equal(duel_rider(field_of(fixture), 0)->heading, thought.way);
        int score = thought.options[thought.way].score;
        if (thought.method == DUEL_BY_SEARCH && score > DUEL_MOST_GUESS &&
            !field_of(fixture)->has_snakes)
            won_by = now->tick - 1 + DUEL_WIN_WORTH - score;
        if (thought.method == DUEL_BY_FILLING && now->tick + score < ends_by)
            ends_by = now->tick + score;
    }
    assert_true(won_by == INT64_MAX || (now->outcome == OUTCOME_WON && now->tick <= won_by));
    assert_true(now->tick <= ends_by);
    fixture_close(fixture);
}

TEST(every_next_line_and_xray_is_true) {
    static const char *const levels[] = {"closet", "vaults", "pit", "size 6x6\n"};
    for (const Brain *brain = catalog_find_game("duel")->brains; brain->name; brain++)
        for (int index = 0; index < COUNT_OF(levels); index++)
            check_game(levels[index], brain->name);
}

TEST(when_the_other_ways_lose_the_next_line_says_so) {
    Fixture *fixture = fixture_open(
        "duel", "map\n.......#.####\n.......#.####\n........1####\n.2......#####\n", "master", 1);
    fixture->autopilot = true;
    mind_of(fixture, 0)->effort = EFFORT;
    assert_true(match_think(&fixture->match));
    assert_contains(fixture_screen(fixture, true), "any other way lets 2 win within 3 moves");
    fixture_close(fixture);
}

TEST(a_person_is_shown_nothing_of_what_the_rival_has_decided) {
    Fixture *fixture = fixture_open("duel", "closet", NULL, 1);
    fixture->view.layers = ALL_LAYERS;
    char before[8192];
    match_tick(&fixture->match, false);
    snprintf(before, sizeof before, "%s", fixture_screen(fixture, true));
    assert_true(mind_decide(&fixture->match.minds[1], &fixture->match.world));
    assert_string_equal(fixture_screen(fixture, true), before);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_next_line_and_xray_is_true),
        cmocka_unit_test(when_the_other_ways_lose_the_next_line_says_so),
        cmocka_unit_test(a_person_is_shown_nothing_of_what_the_rival_has_decided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
