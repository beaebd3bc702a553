#include "ai/state_machine.h"
#include "support/harness.h"

// A turnstile, with a way out. Each arrow's trigger is a bit of the agent.
enum { LOCKED, OPEN, JAMMED };
static const Arrow arrows[] = {
    {LOCKED, OPEN}, {OPEN, LOCKED}, {OPEN, JAMMED}, {LOCKED, JAMMED}, {JAMMED, MACHINE_EXIT}};
static const StateMachine turnstile = {arrows, COUNT_OF(arrows), 3};

static bool is_set(void *agent, int arrow, bool just_entered) {
    (void)just_entered;
    return *(const unsigned *)agent >> arrow & 1;
}

static int step(int state, unsigned triggers, MachineTrace *trace) {
    return state_machine_step(&turnstile, state, is_set, &triggers, trace);
}

TEST(it_stays_until_an_arrow_of_its_own_state_holds_and_takes_the_first) {
    MachineTrace trace;
    assert_int_equal(step(LOCKED, 1U << 1 | 1U << 2 | 1U << 4, &trace), LOCKED);
    assert_true(trace.count == 2 && trace.arrows[0] == 0 && trace.arrows[1] == 3);
    assert_int_equal(step(LOCKED, 1U << 0 | 1U << 3, &trace), OPEN);
    assert_int_equal(step(LOCKED, 1U << 3, &trace), JAMMED);
}

TEST(it_follows_a_chain_but_never_a_circle) {
    MachineTrace trace;
    assert_int_equal(step(LOCKED, 1U << 0 | 1U << 1, &trace), OPEN);
    assert_int_equal(step(OPEN, 1U << 0 | 1U << 1, &trace), LOCKED);
    assert_int_equal(step(LOCKED, ~0U, &trace), MACHINE_EXIT);
    assert_true(trace.count == 3 && trace.arrows[1] == 2 && trace.taken[2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stays_until_an_arrow_of_its_own_state_holds_and_takes_the_first),
        cmocka_unit_test(it_follows_a_chain_but_never_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
