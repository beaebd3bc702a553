#include "ai/behaviour_tree.h"
#include "ai/blackboard.h"
#include "support/harness.h"

enum { DANGER };

typedef struct {
    Blackboard knows;
    BehaviourTree tree;
    BehaviourMemory memory;
    int now, deeds, chore_ticks;
} Agent;

static bool in_danger(const void *agent) {
    return blackboard_knows(&((const Agent *)agent)->knows, DANGER);
}

static BehaviourStatus succeed(void *agent, int ticks) {
    (void)ticks;
    ((Agent *)agent)->deeds++;
    return BEHAVIOUR_SUCCESS;
}

static BehaviourStatus fail_at_once(void *agent, int ticks) {
    (void)agent, (void)ticks;
    return BEHAVIOUR_FAILURE;
}

// Succeeds on its third tick.
static BehaviourStatus chore(void *agent, int ticks) {
    ((Agent *)agent)->chore_ticks = ticks;
    return ticks == 2 ? BEHAVIOUR_SUCCESS : BEHAVIOUR_RUNNING;
}

static Agent agent_with(const Behaviour *root) {
    Agent agent = {0};
    behaviour_tree_build(&agent.tree, root);
    return agent;
}

// One tick for each letter, which is the first of the status that it must end in.
static void expect_ticks(Agent *agent, const char *statuses) {
    for (; *statuses; statuses++) {
        BehaviourStatus status =
            behaviour_tree_tick(&agent->tree, &agent->memory, agent, agent->now++);
        assert_int_equal("isfr"[status], *statuses);
    }
}

#define DEED ACTION("deed", succeed)
#define FLOP ACTION("flop", fail_at_once)
#define CHORE ACTION("chore", chore)
#define IN_DANGER CONDITION("danger?", in_danger)

TEST(a_selector_takes_the_first_child_that_does_not_fail) {
    const Behaviour root = SELECTOR("root", FLOP, DEED, DEED),
                    hopeless = SELECTOR("root", FLOP, FLOP);
    Agent agent = agent_with(&root);
    expect_ticks(&agent, "s");
    assert_int_equal(agent.deeds, 1);
    const uint8_t kept[] = {BEHAVIOUR_SUCCESS, BEHAVIOUR_FAILURE, BEHAVIOUR_SUCCESS,
                            BEHAVIOUR_IDLE};
    assert_memory_equal(agent.memory.status, kept, sizeof kept);
    assert_int_equal(behaviour_tree_active_child(&agent.tree, &agent.memory, 0), 2);
    agent = agent_with(&hopeless);
    expect_ticks(&agent, "ff");
}

TEST(a_sequence_resumes_but_asks_its_questions_again) {
    const Behaviour root = SEQUENCE("root", INVERTER("not", IN_DANGER), DEED, CHORE);
    Agent agent = agent_with(&root);
    expect_ticks(&agent, "rrs");
    assert_int_equal(agent.deeds, 1);
    expect_ticks(&agent, "r");
    assert_int_equal(agent.deeds, 2);
    blackboard_write(&agent.knows, DANGER, 1, agent.now);
    expect_ticks(&agent, "f");
    assert_int_equal(agent.memory.status[4], BEHAVIOUR_IDLE);
    assert_int_equal(blackboard_age(&agent.knows, DANGER, agent.now), 1);
}

TEST(a_branch_that_is_pre_empted_or_interrupted_starts_afresh) {
    const Behaviour root =
        SELECTOR("root", SEQUENCE("flee", IN_DANGER, DEED), SEQUENCE("work", CHORE));
    Agent agent = agent_with(&root);
    expect_ticks(&agent, "rr");
    blackboard_write(&agent.knows, DANGER, 1, agent.now);
    expect_ticks(&agent, "s");
    assert_int_equal(agent.memory.status[5], BEHAVIOUR_IDLE);
    blackboard_forget(&agent.knows, DANGER);
    expect_ticks(&agent, "rr");
    assert_int_equal(agent.chore_ticks, 1);
    behaviour_tree_interrupt(&agent.memory);
    expect_ticks(&agent, "rrs");
}

TEST(a_parallel_follows_each_policy) {
    const struct {
        Behaviour root;
        const char *statuses;
    } cases[] = {
        {PARALLEL("p", SUCCEED_ON_ALL | FAIL_ON_ONE, DEED, CHORE), "rrs"},
        {PARALLEL("p", SUCCEED_ON_ONE | FAIL_ON_ONE, DEED, CHORE), "ss"},
        {PARALLEL("p", SUCCEED_ON_ONE | FAIL_ON_ONE, FLOP, CHORE), "ff"},
        {PARALLEL("p", SUCCEED_ON_ONE | FAIL_ON_ALL, FLOP, CHORE), "rrs"},
        {PARALLEL("p", SUCCEED_ON_ONE | FAIL_ON_ALL, FLOP, FLOP), "f"},
        {PARALLEL("p", SUCCEED_ON_ALL | FAIL_ON_ALL, FLOP, CHORE), "rrf"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Agent agent = agent_with(&cases[index].root);
        expect_ticks(&agent, cases[index].statuses);
    }
}

TEST(a_repeater_counts_and_then_resets) {
    const Behaviour twice = REPEATER("r", 2, CHORE), always = REPEATER("r", REPEAT_FOREVER, DEED);
    const Behaviour failing = REPEATER("r", 2, FLOP);
    Agent agent = agent_with(&twice);
    expect_ticks(&agent, "rrrrrsrrrrrs");
    agent = agent_with(&always);
    expect_ticks(&agent, "rrrrrr");
    assert_int_equal(agent.deeds, 6);
    agent = agent_with(&failing);
    expect_ticks(&agent, "f");
}

TEST(a_cooldown_outlives_a_reset) {
    const Behaviour root = SEQUENCE("root", COOLDOWN("rested?", 2, DEED));
    Agent agent = agent_with(&root);
    expect_ticks(&agent, "sffs");
    behaviour_tree_interrupt(&agent.memory);
    expect_ticks(&agent, "ffs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selector_takes_the_first_child_that_does_not_fail),
        cmocka_unit_test(a_sequence_resumes_but_asks_its_questions_again),
        cmocka_unit_test(a_branch_that_is_pre_empted_or_interrupted_starts_afresh),
        cmocka_unit_test(a_parallel_follows_each_policy),
        cmocka_unit_test(a_repeater_counts_and_then_resets),
        cmocka_unit_test(a_cooldown_outlives_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
