// The planner against Bellman-Ford over every set of facts, and the matching of rules.
#include "ai/goal_planner.h"
#include "ai/rule_match.h"
#include "support/harness.h"

enum { FACTS = 6, STATES = 1 << FACTS, ACTIONS = 10, FAR = 1000000 };

static Conditions random_conditions(Random *random, int percent) {
    Conditions conditions = {0};
    for (Facts fact = 1; fact < STATES; fact <<= 1)
        if (random_percent(random, percent))
            *(random_percent(random, 70) ? &conditions.yes : &conditions.no) |= fact;
    return conditions;
}

static int cheapest_by_relaxing(const GoalAction *actions, Facts now, Conditions goal) {
    int costs[STATES], least = FAR;
    for (Facts facts = 0; facts < STATES; facts++)
        costs[facts] = facts == now ? 0 : FAR;
    for (int round = 0; round < STATES; round++)
        for (Facts facts = 0; facts < STATES; facts++)
            for (const GoalAction *action = actions; action < actions + ACTIONS; action++)
                if (action->cost > 0 && conditions_are_met(action->needs, facts)) {
                    int *cost = &costs[conditions_apply(action->gives, facts)];
                    *cost = min_int(*cost, costs[facts] + action->cost);
                }
    for (Facts facts = 0; facts < STATES; facts++)
        least = conditions_are_met(goal, facts) ? min_int(least, costs[facts]) : least;
    return least;
}

TEST(a_plan_works_and_is_the_cheapest) {
    Arena arena = {0};
    GoalPlanner planner;
    goal_planner_init(&planner, STATES * ACTIONS, &arena);
    Random random = random_seeded(1, 0);
    int long_plans = 0;
    for (int trial = 0; trial < 500; trial++) {
        GoalAction actions[ACTIONS];
        for (GoalAction *action = actions; action < actions + ACTIONS; action++) {
            action->needs = random_conditions(&random, 25);
            action->gives = random_conditions(&random, 30);
            action->cost =
                random_percent(&random, 10) ? GOAL_UNAVAILABLE : random_between(&random, 1, 9);
        }
        Facts facts = (Facts)random_below(&random, STATES);
        Conditions goal = random_conditions(&random, 50);
        int32_t plan[STATES];
        int expected = cheapest_by_relaxing(actions, facts, goal), cost = 0;
        int length = goal_planner_run(&planner, actions, ACTIONS, facts, goal, plan, STATES);
        for (int step = 0; step < length; step++) {
            assert_true(conditions_are_met(actions[plan[step]].needs, facts));
            facts = conditions_apply(actions[plan[step]].gives, facts);
            cost += actions[plan[step]].cost;
        }
        assert_int_equal(conditions_are_met(goal, facts) ? cost : FAR, expected);
        long_plans += length > 2;
    }
    assert_true(long_plans > 20);
    arena_free(&arena);
}

TEST(the_most_particular_rule_wins_and_equals_take_turns) {
    const Criterion met[] = {{0, 1, 1}, {1, 0, 5}}, unmet[] = {{0, 1, 1}, {1, 0, 5}, {1, 9, 9}};
    const MatchRule rules[] = {{NULL, 0}, {met, 2}, {met, 1}, {unmet, 3}, {met, 2}};
    for (uint32_t turn = 0; turn < 4; turn++)
        assert_int_equal(rule_best_match(rules, 5, (int32_t[]){1, 5}, turn), turn % 2 ? 4 : 1);
    assert_int_equal(rule_best_match(rules, 5, (int32_t[]){1, 6}, 0), 2);
    assert_int_equal(rule_best_match(rules, 5, (int32_t[]){0, 5}, 0), 0);
    assert_int_equal(rule_best_match(rules + 1, 4, (int32_t[]){0, 5}, 0), RULE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_works_and_is_the_cheapest),
        cmocka_unit_test(the_most_particular_rule_wins_and_equals_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
