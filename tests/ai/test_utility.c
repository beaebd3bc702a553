#include "ai/utility.h"
#include "support/harness.h"

static int respond(CurveShape curve, int shape, int32_t input) {
    return utility_consider(&(Consideration){0, 0, 100, curve, shape}, &input);
}

TEST(each_curve_has_its_shape) {
    assert_int_equal(respond(CURVE_LINEAR, 0, 30), 300);
    assert_int_equal(respond(CURVE_INVERSE, 0, 30), 700);
    assert_int_equal(respond(CURVE_POWER, 3, 50), 125);
    assert_int_equal(respond(CURVE_GATE, 0, 99), 0);
    assert_int_equal(respond(CURVE_SIGMOID, 4, 50), 500);
    assert_true(respond(CURVE_SIGMOID, 4, 40) < 300 && respond(CURVE_SIGMOID, 4, 60) > 700);
    assert_int_equal(utility_consider(&(Consideration){0, 10, 0, CURVE_LINEAR}, &(int32_t){2}),
                     800);
}

TEST(rising_curves_run_from_zero_to_one_and_clamp) {
    static const CurveShape rising[] = {CURVE_LINEAR, CURVE_POWER, CURVE_GATE, CURVE_SIGMOID};
    for (int index = 0; index < COUNT_OF(rising); index++) {
        assert_int_equal(respond(rising[index], 3, INT32_MIN), 0);
        assert_int_equal(respond(rising[index], 3, INT32_MAX), UTILITY_ONE);
        for (int input = 0; input < 100; input++)
            assert_true(respond(rising[index], 3, input) <= respond(rising[index], 3, input + 1));
    }
}

TEST(compensation_lifts_a_product_but_never_a_veto) {
    static const UtilityOption one = {"one", 1000, {{0, 0, 100}}};
    static const UtilityOption two = {"two", 1000, {{0, 0, 100}, {1, 0, 100}}};
    assert_int_equal(utility_score(&one, (int32_t[]){50, 0}), 500);
    assert_int_equal(utility_score(&two, (int32_t[]){50, 50}), 390); // 0.625 squared, not 0.25
    assert_int_equal(utility_score(&two, (int32_t[]){100, 0}), 0);
    assert_int_equal(utility_score(&two, (int32_t[]){100, 100}), UTILITY_ONE);
}

TEST(inertia_holds_a_near_tie_but_not_a_clear_loss) {
    static const UtilityOption options[] = {{"a", 1000, {{0, 0, 100}}}, {"b", 1000, {{1, 0, 100}}}};
    int32_t scores[2];
    assert_int_equal(utility_choose(options, 2, (int32_t[]){50, 54}, -1, 10, scores), 1);
    assert_int_equal(utility_choose(options, 2, (int32_t[]){50, 54}, 0, 10, scores), 0);
    assert_int_equal(scores[0], 550);
    assert_int_equal(utility_choose(options, 2, (int32_t[]){50, 60}, 0, 10, scores), 1);
    assert_int_equal(utility_choose(options, 2, (int32_t[]){0, 1}, 0, 10, scores), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_curve_has_its_shape),
        cmocka_unit_test(rising_curves_run_from_zero_to_one_and_clamp),
        cmocka_unit_test(compensation_lifts_a_product_but_never_a_veto),
        cmocka_unit_test(inertia_holds_a_near_tie_but_not_a_clear_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
