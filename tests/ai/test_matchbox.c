#include "ai/matchbox.h"
#include "support/harness.h"

TEST(each_colour_is_drawn_by_as_many_beads_as_it_has) {
    Matchbox box = {{0, 3, 0, 0, 1, 2, 0, 0, 5}}, drawn = {0};
    for (int bead = 0; bead < matchbox_total(&box); bead++)
        drawn.beads[matchbox_colour_of(&box, bead)]++;
    assert_memory_equal(&drawn, &box, sizeof box);
}

TEST(beads_stay_between_none_and_a_full_box) {
    Matchbox box = {{1, MOST_BEADS - 1}};
    matchbox_reinforce(&box, 0, -2);
    matchbox_reinforce(&box, 1, 3);
    assert_int_equal(box.beads[0], 0);
    assert_int_equal(box.beads[1], MOST_BEADS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_colour_is_drawn_by_as_many_beads_as_it_has),
        cmocka_unit_test(beads_stay_between_none_and_a_full_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
