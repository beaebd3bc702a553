// Each x-ray, against the decision that it shows.
#include <string.h>

#include "engine/picture/stage.h"
#include "lemmings/agents/rerun.h"
#include "lemmings/view/words.h"
#include "scenes.h"

static void open_xray(Fixture *fixture, Xray *xray, int agent) {
    fixture->view.agent = agent;
    fixture->view.layers = ALL_LAYERS;
    match_think(&fixture->match);
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(fixture->level.game->xray(&scene, xray));
    fixture->xray = xray;
}

// Draws every step, and returns the last one's screen.
static const char *play_xray(Fixture *fixture, Xray *xray) {
    for (xray->shown = 0; xray->shown + 1 < xray->count; xray->shown++)
        assert_null(strstr(fixture_screen(fixture, false), "…"));
    return fixture_screen(fixture, true);
}

static Fixture *open_quarry(const char *level, int rule) {
    Fixture *fixture = open_idle(level);
    order(fixture, (Command){LEMMINGS_DISPATCH, .value = rule});
    pass_ticks(fixture, ledger_in(fixture)->whistle);
    return fixture;
}

TEST(a_round_that_is_run_again_hires_the_same_lemmings) {
    int rounds = 0;
    for (uint64_t seed = 0; seed < 90; seed++) {
        char text[1000];
        Random random = random_seeded(seed, 0);
        Fixture *fixture = open_idle(write_rubble(&random, 0, text));
        const LemmingsState *colony = colony_in(fixture);
        LemmingsState *past =
            colony_new(&fixture->level, &fixture->level.arena, &fixture->level.arena);
        order(fixture, (Command){LEMMINGS_DISPATCH, .value = (int)(seed % DISPATCH_RULES)});
        for (int tick = 1; tick < 30; tick++) {
            for (int job = 0; job < 30 * (tick % 6 == 0); job++)
                match_command(&fixture->match,
                              lemmings_post((Skill)random_below(&random, SKILL_COUNT),
                                            (Point){random_below(&random, 18),
                                                    random_below(&random, 3) * 4 + 2},
                                            FACING_RIGHT));
            pass_ticks(fixture, 1);
            if (colony->ledger->minutes.tick != tick)
                continue;
            rounds++;
            assert_true(rerun_round(past, colony, colony->ledger->minutes.rule));
            assert_true(rerun_total(past).pairs > 0);
            for (int index = 0; index < past->ledger->released; index++) {
                const Hire *real = &colony->lemmings[colony->candidates[index].id].hire;
                bool was_hired = real->tick == tick && hire_took_a_search(real);
                assert_int_equal(past->lemmings[index].role == ROLE_ASSIGNED, was_hired);
                assert_true(!was_hired || point_equal(real->site, past->lemmings[index].hire.site));
            }
        }
        fixture_close(fixture);
    }
    assert_true(rounds > 100);
}

TEST(the_hungarian_swaps_end_at_the_real_total_beside_that_of_flood) {
    Fixture *greedy = open_quarry("quarry", DISPATCH_FLOOD),
            *fixture = open_quarry("quarry", DISPATCH_OPTIMAL);
    match_run(&greedy->match, 150);
    match_run(&fixture->match, 150);
    Xray xray = {0};
    open_xray(fixture, &xray, AGENT_DISPATCHER);
    assert_true(xray.count > 26);
    const char *screen = play_xray(fixture, &xray);
    assert_contains(screen, text_of("these pairs      26 %5d", ledger_in(fixture)->walked).text);
    assert_contains(screen, text_of("nearest first    26 %5d", ledger_in(greedy)->walked).text);
    xray_free(&xray);
    fixture_close(fixture);
    fixture_close(greedy);
}

TEST(straight_shows_the_lemming_that_only_looks_nearest) {
    Fixture *fixture = open_quarry("quarry", DISPATCH_STRAIGHT);
    Xray xray = {0};
    open_xray(fixture, &xray, AGENT_DISPATCHER);
    int steps = 0, fooled = 0;
    for (xray.shown = 0; xray.shown < xray.count; xray.shown++) {
        if (!xray.steps[xray.shown].landmark)
            continue;
        steps += xray.steps[xray.shown].values[2];
        fooled += strstr(fixture_screen(fixture, true), "but must walk") != NULL;
    }
    match_run(&fixture->match, 1000);
    assert_int_equal(steps, ledger_in(fixture)->walked);
    assert_true(fooled > 0);
    xray_free(&xray);
    fixture_close(fixture);
}

TEST(the_solvers_xray_tries_as_many_plans_and_ends_at_the_winner) {
    Fixture *fixture = fixture_open("lemmings", "scout", "solver", 1);
    match_run(&fixture->match, 30);
    const LemmingsMind *solver = fixture->match.minds[0].memory;
    Xray xray = {0};
    open_xray(fixture, &xray, AGENT_AUTOPILOT);
    assert_contains(fixture_screen(fixture, true), "Start with no jobs: it fails");
    const char *screen = play_xray(fixture, &xray);
    assert_contains(screen, text_of("Plan %d of %d", solver->attempts, solver->attempts).text);
    assert_contains(screen, text_of("it wins, as %d get home", solver->verdict.saved).text);
    xray_free(&xray);
    assert_string_equal(play_out(fixture), "won");
}

TEST(the_solvers_xray_shows_the_wide_search_and_each_kind_of_change) {
    static const char *const words[] = {"Search wider", " adds ",  " retimes ", " shifts ",
                                        " swaps in ",   " drops ", "(rate ",    "it wins"};
    Fixture *fixture = fixture_open("lemmings", PUZZLE("two-jobs"), "solver", 1);
    Xray xray = {0};
    open_xray(fixture, &xray, AGENT_AUTOPILOT);
    bool is_seen[COUNT_OF(words)] = {0};
    for (xray.shown = 0; xray.shown < xray.count; xray.shown++) {
        const char *screen = fixture_screen(fixture, false);
        assert_null(strstr(screen, "…"));
        for (int word = 0; word < COUNT_OF(words); word++)
            is_seen[word] |= strstr(screen, words[word]) != NULL;
    }
    for (int word = 0; word < COUNT_OF(words); word++)
        assert_true(is_seen[word]);
    xray_free(&xray);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_that_is_run_again_hires_the_same_lemmings),
        cmocka_unit_test(the_hungarian_swaps_end_at_the_real_total_beside_that_of_flood),
        cmocka_unit_test(straight_shows_the_lemming_that_only_looks_nearest),
        cmocka_unit_test(the_solvers_xray_tries_as_many_plans_and_ends_at_the_winner),
        cmocka_unit_test(the_solvers_xray_shows_the_wide_search_and_each_kind_of_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
