#include <string.h>

#include "engine/catalog.h"
#include "lemmings/brains/solver/solver.h"
#include "lemmings/level/generate.h"
#include "scenes.h"

static Fixture *open_solver(const char *level, uint64_t seed) {
    return fixture_open("lemmings", level, "solver", seed);
}

TEST(the_solver_wins_shipped_levels_and_idle_only_quarries) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("lemmings"));
    assert_true(shelf->level_count >= 16);
    for (int index = 0; index < shelf->level_count; index++) {
        const char *name = shelf->levels[index].name;
        Fixture *idle = open_idle(name);
        assert_in_range(strlen(idle->level.hint), 1, 78);
        assert_int_equal(strcmp(play_out(idle), "won") == 0, strstr(name, "quarry") != NULL);
        assert_string_equal(play_out(open_solver(name, 1)), "won");
    }
}

TEST(the_solver_goes_on_from_a_players_position) {
    Fixture *fixture = open_solver("cellar", 1);
    post(fixture, SKILL_BUILD, 11, 5, FACING_RIGHT);
    pass_ticks(fixture, 200);
    assert_true(fixture->match.world.now->stalled);
    assert_string_equal(play_out(fixture), "won");
}

TEST(the_solver_takes_back_a_misplaced_job) {
    Fixture *fixture = open_solver("build", 1);
    post(fixture, SKILL_BUILD, 6, 7, FACING_LEFT);
    assert_string_equal(play_out(fixture), "won");
}

TEST(the_solver_says_so_when_it_finds_nothing) {
    Fixture *fixture = open_solver(LEVEL("dig 1", "#S...#E\n#%%%%##\n#######"), 1);
    fixture->autopilot = true;
    match_tick(&fixture->match, true);
    assert_contains(fixture_screen(fixture, true), "the solver tried 5 plans and found");
    assert_string_equal(play_out(fixture), "timeout");
}

static bool watch_thinking(void *context) {
    Fixture *fixture = context;
    const LemmingsMind *solver = fixture->match.minds[0].memory;
    assert_contains(fixture_screen(fixture, true), "Trying plan");
    return solver->attempts < 20;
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
        lemmings_design(level, &random, &plan);
        assert_true(plan.count >= 3);
        Future future;
        future_open(&future, level, &level->arena);
        const LemmingsState *start = colony_new(level, &level->arena, &level->arena);
        Command commands[PLAN_MAX_STEPS];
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
        cmocka_unit_test(the_solver_wins_shipped_levels_and_idle_only_quarries),
        cmocka_unit_test(the_solver_goes_on_from_a_players_position),
        cmocka_unit_test(the_solver_takes_back_a_misplaced_job),
        cmocka_unit_test(the_solver_says_so_when_it_finds_nothing),
        cmocka_unit_test(the_search_is_shown_and_can_be_cancelled),
        cmocka_unit_test(the_solver_opens_the_hatch_wider_where_time_is_the_score),
        cmocka_unit_test(random_levels_are_won_by_their_own_plan_and_by_no_single_job),
        cmocka_unit_test(the_solver_wins_random_levels),
        cmocka_unit_test(faults_in_a_level_are_reported_with_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
