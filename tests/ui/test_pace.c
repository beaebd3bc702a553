// A game may set the length of its own ticks.
#include "engine/catalog.h"
#include "support/harness.h"
#include "ui/session.h"

static Microseconds interval_after(const char *pace, int ticks) {
    static Problems problems;
    Session session = {0};
    Setup setup = {.source = {catalog_find_game("snake"), "open", NULL, {{"pace", pace}}, 1},
                   .autopilot = true};
    assert_true(session_start(&session, &setup, &problems));
    while (session_tick_count(&session) < ticks)
        assert_true(session_tick(&session));
    Microseconds interval = ticker_interval(&session.ticker);
    session_close(&session);
    return interval;
}

TEST(a_snake_that_eats_gets_quicker_only_if_asked) {
    assert_int_equal(interval_after("steady", 200), interval_after("steady", 0));
    assert_true(interval_after("rising", 200) < interval_after("rising", 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snake_that_eats_gets_quicker_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
