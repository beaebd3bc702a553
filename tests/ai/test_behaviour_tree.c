#include "ai/behaviour_tree.h"
#include "ai/blackboard.h"
#include "support/harness.h"

enum { DANGER };

typedef struct Sketch {
    BehaviourKind kind;
    const char *name;
    int number;
    const struct Sketch *children; // ends with a nameless one
    bool (*condition)(const void *agent);
    BehaviourStatus (*action)(void *agent, int ticks);
} Sketch;

// clang-format off
#define CHILDREN(...) (const Sketch[]){__VA_ARGS__, {0}}
#define SELECTOR(name, ...) {BEHAVIOUR_SELECTOR, name, 0, CHILDREN(__VA_ARGS__)}
#define SEQUENCE(name, ...) {BEHAVIOUR_SEQUENCE, name, 0, CHILDREN(__VA_ARGS__)}
#define PARALLEL(name, policy, ...) {BEHAVIOUR_PARALLEL, name, policy, CHILDREN(__VA_ARGS__)}
#define INVERTER(name, ...) {BEHAVIOUR_INVERTER, name, 0, CHILDREN(__VA_ARGS__)}
#define REPEATER(name, times, ...) {BEHAVIOUR_REPEATER, name, times, CHILDREN(__VA_ARGS__)}
#define COOLDOWN(name, ticks, ...) {BEHAVIOUR_COOLDOWN, name, ticks, CHILDREN(__VA_ARGS__)}
#define PICKER(kind, ...) {kind, "picker", 0, CHILDREN(__VA_ARGS__)}
#define CONDITION(name, function) {BEHAVIOUR_CONDITION, name, .condition = (function)}
#define ACTION(name, function) {BEHAVIOUR_ACTION, name, .action = (function)}
// clang-format on

typedef struct {
    Blackboard knows;
    const Sketch *sketches[BEHAVIOUR_MAX_NODES];
    int pick;
    Incumbent incumbent;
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

static bool ask(void *self, int node) {
    return ((Agent *)self)->sketches[node]->condition(self);
}

static BehaviourStatus act(void *self, int node, int ticks) {
    return ((Agent *)self)->sketches[node]->action(self, ticks);
}

static int choose(void *self, int node, Incumbent incumbent) {
    (void)node;
    ((Agent *)self)->incumbent = incumbent;
    return ((Agent *)self)->pick;
}

static void add(Agent *agent, const Sketch *sketch, int parent) {
    int node = behaviour_tree_add(&agent->tree, parent,
                                  (Behaviour){sketch->kind, sketch->name, sketch->number});
    agent->sketches[node] = sketch;
    for (const Sketch *child = sketch->children; child && child->name; child++)
        add(agent, child, node);
}

static Agent agent_with(const Sketch *root) {
    static Behaviour nodes[BEHAVIOUR_MAX_NODES];
    Agent agent = {.tree.nodes = nodes};
    add(&agent, root, -1);
    return agent;
}

// One tick for each letter, which is the first of the status that it must end in.
static void expect_ticks(Agent *agent, const char *statuses) {
    for (; *statuses; statuses++) {
        BehaviourStatus status = behaviour_tree_tick(
            &agent->tree, &agent->memory, &(BehaviourAgent){ask, act, choose, agent}, agent->now++);
        assert_int_equal("isfr"[status], *statuses);
    }
}

#define DEED ACTION("deed", succeed)
#define FLOP ACTION("flop", fail_at_once)
#define CHORE ACTION("chore", chore)
#define IN_DANGER CONDITION("danger?", in_danger)

TEST(a_selector_takes_the_first_child_that_does_not_fail) {
    const Sketch root = SELECTOR("root", FLOP, DEED, DEED), hopeless = SELECTOR("root", FLOP, FLOP);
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
    const Sketch root = SEQUENCE("root", INVERTER("not", IN_DANGER), DEED, CHORE);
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
    const Sketch root =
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
        Sketch root;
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
    const Sketch twice = REPEATER("r", 2, CHORE), always = REPEATER("r", REPEAT_FOREVER, DEED);
    const Sketch failing = REPEATER("r", 2, FLOP);
    Agent agent = agent_with(&twice);
    expect_ticks(&agent, "rrrrrsrrrrrs");
    agent = agent_with(&always);
    expect_ticks(&agent, "rrrrrr");
    assert_int_equal(agent.deeds, 6);
    agent = agent_with(&failing);
    expect_ticks(&agent, "f");
}

TEST(a_cooldown_outlives_a_reset) {
    const Sketch root = SEQUENCE("root", COOLDOWN("rested?", 2, DEED));
    Agent agent = agent_with(&root);
    expect_ticks(&agent, "sffs");
    behaviour_tree_interrupt(&agent.memory);
    expect_ticks(&agent, "ffs");
}

TEST(a_chooser_fails_with_its_child_but_a_machine_runs_on) {
    const Sketch chooser = PICKER(BEHAVIOUR_CHOOSER, CHORE, FLOP),
                 machine = PICKER(BEHAVIOUR_MACHINE, CHORE, FLOP);
    Agent agent = agent_with(&chooser);
    expect_ticks(&agent, "rrrr");
    assert_true(agent.incumbent.finished && agent.incumbent.ticks == 3 && agent.chore_ticks == 0);
    agent.pick = 1;
    expect_ticks(&agent, "f");
    assert_int_equal(agent.memory.status[1], BEHAVIOUR_IDLE);
    agent = agent_with(&machine);
    agent.pick = 1;
    expect_ticks(&agent, "rr");
    behaviour_tree_interrupt(&agent.memory);
    agent.pick = CHOICE_DONE;
    expect_ticks(&agent, "s");
    assert_int_equal(agent.incumbent.child, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selector_takes_the_first_child_that_does_not_fail),
        cmocka_unit_test(a_sequence_resumes_but_asks_its_questions_again),
        cmocka_unit_test(a_branch_that_is_pre_empted_or_interrupted_starts_afresh),
        cmocka_unit_test(a_parallel_follows_each_policy),
        cmocka_unit_test(a_repeater_counts_and_then_resets),
        cmocka_unit_test(a_chooser_fails_with_its_child_but_a_machine_runs_on),
        cmocka_unit_test(a_cooldown_outlives_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
