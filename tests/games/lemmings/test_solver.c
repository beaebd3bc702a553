#include <string.h>

#include "lemmings/brains/solver/solver.h"
#include "lemmings/level/generate.h"
#include "scenes.h"

static Fixture *open_solver(const char *level, uint64_t seed) {
    return fixture_open("lemmings", level, "solver", seed);
}

static const LemmingsMind *solver_in(Fixture *fixture) {
    return fixture->match.minds[0].memory;
}

TEST(the_solver_goes_on_from_a_players_position) {
    Fixture *fixture = open_solver("cellar", 1);
    post(fixture, SKILL_BUILD, 11, 5, FACING_RIGHT);
    pass_ticks(fixture, 200);
    assert_true(fixture->match.world.now->stalled);
    assert_string_equal(play_out(fixture), "won");
}

TEST(the_solver_says_so_when_it_has_tried_everything) {
    Fixture *fixture = open_solver(LEVEL("count 1\ndig 1", "#S...#E\n#%%%%##\n#######"), 1);
    fixture->autopilot = true;
    match_tick(&fixture->match, true);
    assert_contains(fixture_screen(fixture, true), "plans and found");
    assert_false(solver_in(fixture)->ran_out);
    assert_true(solver_in(fixture)->attempts > 4 * 8); // each tile at each tick of a lap
    assert_string_equal(play_out(fixture), "timeout");
}

TEST(a_stumped_solver_spends_its_budget_and_knows_how_far_it_got) {
    Fixture *fixture = open_solver(LEVEL("dig 2", "#S...%%.E\n#%%%%####\n#########"), 1);
    match_think(&fixture->match);
    const LemmingsMind *solver = solver_in(fixture);
    assert_true(solver->state == SOLVER_STUMPED && solver->ran_out);
    assert_int_equal(solver->verdict.distance, 4);
    assert_true(point_equal(solver->verdict.nearest, (Point){4, 0}));
    fixture_close(fixture);
}

TEST(the_solver_wins_puzzles_that_people_drew) {
    static const char *const paths[] = {PUZZLE("33-floaters"),    PUZZLE("lake-ample-stock"),
                                        PUZZLE("stop-by-bomb"),   PUZZLE("three-flights"),
                                        PUZZLE("turned-builder"), PUZZLE("two-jobs")};
    for (int index = 0; index < COUNT_OF(paths); index++)
        assert_string_equal(play_out(open_solver(paths[index], 1)), "won");
}

TEST(a_plan_is_as_long_as_the_stock_allows) {
    Fixture *fixture = open_solver(LEVEL("count 210\nrate 1\nfloat 210",
                                         "#S.#\n#..#\n#..#\n#..#\n#..#\n#..#\n#..#\n#.E#\n####"),
                                   1);
    fixture->autopilot = true;
    match_think(&fixture->match);
    assert_int_equal(solver_in(fixture)->briefing.count, 210);
    assert_contains(fixture_screen(fixture, true), "learns to float");
    assert_string_equal(play_out(fixture), "won");
}

static const char *hint_in(Fixture *fixture) {
    fixture->view.hint = true;
    match_think(&fixture->match);
    return fixture_screen(fixture, true);
}

TEST(a_hint_names_the_one_job_of_many_that_is_in_the_way) {
    Fixture *fixture = open_solver(
        LEVEL("bash 2\ndig 1\nclimb 3", "#S......%%...%%.E\n####%############\n####~############"),
        1);
    post(fixture, SKILL_BASH, 7, 0, FACING_RIGHT);
    post(fixture, SKILL_CLIMB, 10, 0, FACING_RIGHT);
    post(fixture, SKILL_DIG, 4, 0, FACING_RIGHT);
    post(fixture, SKILL_CLIMB, 11, 0, FACING_RIGHT);
    assert_contains(hint_in(fixture),
                    "cancel your dig job at [-] with Backspace, because the plan");
    const LemmingsPlan *plan = &solver_in(fixture)->plan;
    assert_int_equal(plan->count, 2); // and the second tunnel
    assert_true(command_equal(plan->steps[0].command, (Command){LEMMINGS_CANCEL, {4, 0}}));
    assert_string_equal(play_out(fixture), "won");
}

TEST(a_hint_says_when_a_job_holds_stock_that_is_needed) {
    Fixture *fixture = open_solver("build", 1);
    post(fixture, SKILL_BUILD, 6, 7, FACING_LEFT);
    assert_contains(hint_in(fixture), "cancel your build job at [-]");
    assert_contains(hint_in(fixture), "that build for another job");
    assert_string_equal(play_out(fixture), "won");
}

static bool watch_thinking(void *context) {
    Fixture *fixture = context;
    const LemmingsMind *solver = fixture->match.minds[0].memory;
    assert_contains(fixture_screen(fixture, true), "Trying plan");
    return solver->tree->attempts < 20;
}

TEST(the_search_is_shown_and_can_be_cancelled) {
    Fixture *fixture = open_solver("scout", 1);
    fixture->autopilot = true;
    fixture->view.layers = ALL_LAYERS;
    fixture->match.keep_going = watch_thinking;
    fixture->match.context = fixture;
    assert_false(match_think(&fixture->match));
    fixture->match.keep_going = NULL;
    assert_string_equal(play_out(fixture), "won");
}

TEST(the_solver_opens_the_hatch_wider_where_time_is_the_score) {
    Fixture *fixture = open_solver(LEVEL("rate 9", "#S.$..E\n#######\n#######"), 1);
    match_run(&fixture->match, 1000);
    assert_int_equal(ledger_in(fixture)->rate, 1);
    assert_string_equal(play_out(fixture), "won");
}

static bool wins_with(Future *future, const LemmingsState *start, const Command *commands,
                      int count) {
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
    future_begin(future, start, &budget);
    for (int index = 0; index < count; index++)
        if (colony_apply(future->colony, commands[index]))
            return false;
    while (future_advance(future))
        continue;
    return colony_outcome(future->colony) == OUTCOME_WON;
}

static void assert_no_single_job_wins(Future *future, const LemmingsState *start) {
    for (Tile tile = 0; tile < size_area(start->cave.size); tile++) {
        Point at = point_of(start->cave.size, tile);
        for (int kind = 0; kind < 2 * SKILL_COUNT && cave_is_foothold(&start->cave, at.x, at.y);
             kind++) {
            Command job =
                lemmings_post((Skill)(kind / 2), at, kind % 2 ? FACING_LEFT : FACING_RIGHT);
            assert_false(wins_with(future, start, &job, 1));
        }
    }
}

TEST(random_levels_are_won_by_their_own_plan_and_by_no_single_job) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Fixture *fixture = open_idle("random"); // for its settings; the rest is made again
        Level *level = &fixture->level;
        LemmingsPlan plan;
        Random random = random_seeded(seed, 0);
        CaveBrief brief = lemmings_usual_brief(level->size);
        lemmings_design(level, &brief, &random, &plan);
        assert_true(plan.count >= 3);
        Future future;
        future_open(&future, level, &level->arena);
        const LemmingsState *start = colony_new(level, &level->arena, &level->arena);
        Command commands[MAX_POSTED];
        for (int index = 0; index < plan.count; index++)
            commands[index] = plan.steps[index].command;
        assert_true(wins_with(&future, start, commands, plan.count));
        assert_true(3 * start->ledger->save >= 2 * start->ledger->count);
        if (seed < 10)
            assert_no_single_job_wins(&future, start);
        fixture_close(fixture);
    }
}

TEST(the_solver_wins_random_levels) {
    for (uint64_t seed = 1; seed <= 5; seed++)
        assert_string_equal(play_out(open_solver("random", seed)), "won");
}

TEST(faults_in_a_level_are_reported_with_their_places) {
    const char *messages = level_messages(LEVEL("count 2\nsave 3", ".....\n.....\n#####"));
    assert_contains(messages, "no hatch");
    assert_contains(messages, "no exit");
    assert_contains(messages, ":3:6: save is 3, but count is only 2");
    assert_contains(level_messages(LEVEL("dig 1", "S.#.E\n%%#%%\n#####")), "exit is unreachable");
    assert_contains(level_messages(LEVEL("count 1", "$%S.E\n%%%%%\n#####")), "gem is unreachable");
    assert_contains(level_messages(LEVEL("dig 1", "S.$.E\n%%.%%\n#####")), "gem is in mid-air");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_goes_on_from_a_players_position),
        cmocka_unit_test(the_solver_says_so_when_it_has_tried_everything),
        cmocka_unit_test(a_stumped_solver_spends_its_budget_and_knows_how_far_it_got),
        cmocka_unit_test(the_solver_wins_puzzles_that_people_drew),
        cmocka_unit_test(a_plan_is_as_long_as_the_stock_allows),
        cmocka_unit_test(a_hint_names_the_one_job_of_many_that_is_in_the_way),
        cmocka_unit_test(a_hint_says_when_a_job_holds_stock_that_is_needed),
        cmocka_unit_test(the_search_is_shown_and_can_be_cancelled),
        cmocka_unit_test(the_solver_opens_the_hatch_wider_where_time_is_the_score),
        cmocka_unit_test(random_levels_are_won_by_their_own_plan_and_by_no_single_job),
        cmocka_unit_test(the_solver_wins_random_levels),
        cmocka_unit_test(faults_in_a_level_are_reported_with_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
