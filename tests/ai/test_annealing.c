// Annealing along a row of hills and dips, against looking at every place in it.
#include "ai/annealing.h"
#include "support/harness.h"

enum { PLACES = 41, HILL = 10, TRIALS = 4000, HOT = 4 * HILL };

typedef struct {
    Random random;
    int held, tried, best;
    int last_trial, trials, rises;
    int64_t temperature;
} Walk;

// A valley whose every other place is a hill.
static int64_t height(int place) {
    return place < 0 || place >= PLACES ? ANNEALING_NO_PRICE
                                        : 3 * abs(place - 30) + HILL * (place % 2);
}

static bool step_aside(void *context, int trial) {
    Walk *walk = context;
    walk->tried = walk->held + (random_percent(&walk->random, 50) ? 1 : -1);
    return trial <= walk->last_trial;
}

static int64_t price_step(void *context, int64_t bar) {
    (void)bar;
    return height(((const Walk *)context)->tried);
}

static void settle_step(void *context, const AnnealingTrial *trial) {
    Walk *walk = context;
    assert_int_equal(trial->number, walk->trials++);
    assert_int_equal(trial->held, height(walk->held));
    assert_true(trial->temperature <= walk->temperature);
    assert_int_equal(trial->best, trial->price < height(walk->best));
    if (trial->accepted)
        assert_true(trial->price - trial->held <= trial->temperature);
    else
        assert_true(trial->price >= trial->held);
    walk->temperature = trial->temperature;
    walk->rises += trial->accepted && trial->price > trial->held;
    walk->held = trial->accepted ? walk->tried : walk->held;
    walk->best = trial->best ? walk->tried : walk->best;
}

static Walk walk_from(int start, int64_t temperature, Random *dice, int last_trial) {
    Walk walk = {random_seeded(1, 0), .held = start, .best = start, .last_trial = last_trial,
                 .temperature = temperature};
    Annealing annealing = {step_aside, price_step, settle_step, &walk, TRIALS, temperature, dice};
    int64_t least = anneal(&annealing, height(start), &(Budget){0});
    assert_int_equal(least, height(walk.best));
    return walk;
}

TEST(heat_finds_the_lowest_place_where_going_downhill_sticks) {
    int lowest = 0;
    for (int place = 0; place < PLACES; place++)
        lowest = height(place) < height(lowest) ? place : lowest;
    Random dice = random_seeded(2, 0);
    Walk by_chance = walk_from(0, HOT, &dice, TRIALS),
         by_threshold = walk_from(0, HOT, NULL, TRIALS);
    assert_int_equal(by_chance.best, lowest);
    assert_int_equal(by_threshold.best, lowest);
    assert_in_range(by_chance.rises, 1, by_threshold.rises - 1);
    assert_int_equal(by_chance.temperature, 0);
    assert_int_equal(walk_from(0, 0, &dice, TRIALS).best, 0);
}

TEST(a_start_with_no_price_takes_the_first_that_has_one) {
    assert_int_equal(walk_from(-1, 1, NULL, TRIALS).held, 0);
}

TEST(the_caller_or_the_budget_ends_it_early) {
    assert_int_equal(walk_from(0, HOT, NULL, 4).trials, 5);
    Walk walk = {.last_trial = TRIALS, .temperature = HOT};
    Annealing annealing = {step_aside, price_step, settle_step, &walk, TRIALS, HOT, NULL};
    anneal(&annealing, height(0), &(Budget){.cancelled = true});
    assert_int_equal(walk.trials, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heat_finds_the_lowest_place_where_going_downhill_sticks),
        cmocka_unit_test(a_start_with_no_price_takes_the_first_that_has_one),
        cmocka_unit_test(the_caller_or_the_budget_ends_it_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
