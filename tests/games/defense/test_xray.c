#include <string.h>

#include "defense/view/xray/steps.h"
#include "engine/picture/stage.h"
#include "siege.h"

static const DefenseXray *open_xray(Fixture *fixture, Xray *xray, int agent) {
    fixture->autopilot = true;
    fixture->view.agent = agent;
    assert_true(match_think(&fixture->match));
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(fixture->level.game->xray(&scene, xray));
    fixture->xray = xray;
    return xray->memory;
}

static void close_all(Fixture *fixture, Xray *xray) {
    xray_free(xray);
    fixture_close(fixture);
}

// Whatever is settled came off the frontier, and nothing left there is cheaper.
static void expect_true_round(const FieldRecord *record, int area, int round) {
    FieldRound told = record->rounds[round - 1];
    int settled = 0, waiting = 0;
    for (Tile tile = 0; tile < area; tile++) {
        Cost cost = flow_field_cost(record->field, tile);
        if (record->settled_in[tile] == round) {
            settled++;
            assert_true(cost >= told.least && cost <= told.most);
            assert_true(round == 1 || record->reached_in[tile] < round);
        } else if (record->settled_in[tile] > round) {
            waiting += record->reached_in[tile] <= round;
            assert_true(cost > told.most);
        }
    }
    assert_int_equal(settled, told.settled);
    assert_int_equal(waiting, told.waiting);
    assert_true(told.most - told.least < COST_STRAIGHT);
}

TEST(a_field_grows_cheapest_first_into_the_one_that_steers_the_creep) {
    static const char *const levels[] = {"marsh", "ruins", "gates"};
    for (int index = 0; index < COUNT_OF(levels); index++) {
        Fixture *fixture = fixture_open("defense", levels[index], "architect", 1);
        Xray xray = {0};
        match_run(&fixture->match, 300);
        const FieldRecord *record = &open_xray(fixture, &xray, 1)->field;
        const FlowField *real = defense_field_of(state_of(fixture), &record->creep);
        int area = size_area(fixture->level.size);
        for (Tile tile = 0; tile < area; tile++) {
            assert_int_equal(flow_field_direction(record->field, tile),
                             flow_field_direction(real, tile));
            assert_int_equal(record->settled_in[tile] > 0,
                             flow_field_cost(real, tile) != COST_UNREACHED);
        }
        for (int round = 1; round <= xray.count; round++)
            expect_true_round(record, area, round);
        close_all(fixture, &xray);
    }
}

TEST(the_journal_replays_to_the_plan_that_is_being_built) {
    Fixture *fixture = open_siege("size 14x9\n", "architect");
    Xray xray = {0};
    const Plan *plan = open_xray(fixture, &xray, AGENT_AUTOPILOT)->maze.plan;
    const MazeJournal *journal = plan->journal;
    assert_int_equal(journal->count, plan->tried);
    int best = journal->count - 1;
    while (!journal->attempts[best].trial.best)
        best--;
    assert_int_equal(journal->attempts[best].kind, ATTEMPT_VARIATION);
    xray.shown = best;
    assert_contains(fixture_screen(fixture, true), "and the best so far");
    assert_memory_equal(((DefenseXray *)xray.memory)->maze.maze.weight, plan->grid.weight,
                        (size_t)size_area(fixture->level.size));
    close_all(fixture, &xray);
}

static void expect_whole_sentences(Fixture *fixture, Xray *xray) {
    for (xray->shown = 0; xray->shown < xray->count; xray->shown++) {
        XrayStep step = xray->steps[xray->shown];
        if (step.kind == STEP_ATTEMPT && !step.landmark && xray->shown % 97 != 0)
            continue;
        const char *screen = fixture_screen(fixture, false);
        if (strstr(screen, "…"))
            fail_msg("cut short:\n%s", screen);
    }
}

TEST(shopping_ends_in_the_offers_that_the_brain_chose_from) {
    static const char *const brains[] = {"greedy", "architect"};
    for (int index = 0; index < COUNT_OF(brains); index++) {
        Fixture *fixture = fixture_open("defense", "ruins", brains[index], 1);
        const DefenseMind *builder = fixture->match.minds[0].memory;
        Xray xray = {0};
        match_run(&fixture->match, 400);
        const Purchases *shown = &open_xray(fixture, &xray, AGENT_AUTOPILOT)->purchases;
        assert_contains(xray.title, brains[index]);
        assert_int_equal(shown->offer_count, builder->purchases.offer_count);
        for (int place = 0; place < shown->offer_count; place++) {
            assert_int_equal(shown->offers[place].tile, builder->purchases.offers[place].tile);
            assert_int_equal(shown->offers[place].value, builder->purchases.offers[place].value);
        }
        assert_int_equal(xray.steps[xray.count - 1].tile, builder->wanted.tile);
        expect_whole_sentences(fixture, &xray);
        close_all(fixture, &xray);
    }
}

TEST(each_rehearsal_is_told_as_it_ended) {
    Fixture *fixture = open_hairpins("health 200\n", "architect");
    const Review *review = &((const DefenseMind *)fixture->match.minds[0].memory)->review;
    Xray xray = {0};
    int told = 0, taken = 0;
    open_xray(fixture, &xray, AGENT_AUTOPILOT);
    for (xray.shown = 0; xray.shown < xray.count; xray.shown++) {
        if (xray.steps[xray.shown].kind != STEP_REHEARSAL)
            continue;
        int lives = review->endings[told++].lives;
        const char *screen = fixture_screen(fixture, false);
        assert_contains(screen, lives == 0 ? "is lost" : text_of("won with %d li", lives).text);
        assert_null(strstr(screen, "…"));
        taken += strstr(screen, "taken") != NULL;
    }
    assert_int_equal(told, ZEALS);
    assert_int_equal(taken, 1);
    close_all(fixture, &xray);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_grows_cheapest_first_into_the_one_that_steers_the_creep),
        cmocka_unit_test(the_journal_replays_to_the_plan_that_is_being_built),
        cmocka_unit_test(each_rehearsal_is_told_as_it_ended),
        cmocka_unit_test(shopping_ends_in_the_offers_that_the_brain_chose_from),
    };
    return cmocka_run_group_tests_name("defense x-rays", tests, NULL, NULL);
}
