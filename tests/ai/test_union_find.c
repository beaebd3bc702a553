#include "ai/union_find.h"
#include "support/harness.h"

enum { ITEMS = 60 };

// The slow way to merge two sets: rename every item of one.
static void rename_set(int32_t *names, int32_t from, int32_t to) {
    for (int item = 0; item < ITEMS; item++)
        if (names[item] == from)
            names[item] = to;
}

TEST(sets_are_those_that_renaming_gives) {
    Random random = random_seeded(1, 0);
    int32_t parents[ITEMS], names[ITEMS];
    for (int item = 0; item < ITEMS; item++)
        parents[item] = names[item] = item;
    for (int join = 0; join < 3 * ITEMS; join++) {
        int one = random_below(&random, ITEMS), other = random_below(&random, ITEMS);
        assert_int_equal(union_find_join(parents, one, other), names[one] != names[other]);
        rename_set(names, max_int(names[one], names[other]), min_int(names[one], names[other]));
        for (int item = join % 7; item < ITEMS; item += 7)
            assert_int_equal(union_find_root(parents, item), names[item]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sets_are_those_that_renaming_gives)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
