#include "lemmings/brains/solver/solver.h"
#include "lemmings/brains/vetting.h"
#include "scenes.h"

// The jobs in the solver's win.
static int solve_stage(int stage, uint64_t seed) {
    Fixture *fixture = open_idle("random"); // for its settings; the rest is made again
    Level *level = &fixture->level;
    Random random = random_seeded(seed, 0);
    lemmings_run.generate(level, &random, stage);
    LemmingsMind *solver = lemmings_mind_new(level, &level->arena, &level->arena);
    Budget budget = {0};
    solver_search(solver, colony_new(level, &level->arena, &level->arena), &budget);
    assert_int_equal(solver->state, SOLVER_SOLVED);
    int jobs = solver->briefing.count;
    fixture_close(fixture);
    return jobs;
}

TEST(stages_are_winnable_and_take_ever_more_jobs) {
    static const int stages[] = {1, 3, 5, 8, 40};
    int before = 0;
    for (int index = 0; index < COUNT_OF(stages); index++) {
        int jobs = solve_stage(stages[index], 1) + solve_stage(stages[index], 2);
        assert_true(jobs > before);
        before = jobs;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_are_winnable_and_take_ever_more_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
