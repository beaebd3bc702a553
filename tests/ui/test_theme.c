// Players report text that vanishes on a light theme, and red and green that look alike.
#include <math.h>

#include "support/harness.h"
#include "ui/terminal/theme.h"

typedef struct {
    double red, green, blue;
} Light;

static double linear(int channel) {
    return pow((channel / 255.0 + 0.055) / 1.055, 2.4);
}

// xterm's colours from 16 up are a 6x6x6 cube and then a ramp of greys.
static Light light_of(int ink) {
    static const int steps[] = {0, 95, 135, 175, 215, 255};
    int colour = theme_shade(ink, MEDIUM_ASCII, 256).ink, cube = colour - 16;
    assert_in_range(colour, 16, 255);
    double grey = linear(8 + 10 * max_int(0, colour - 232));
    if (colour >= 232)
        return (Light){grey, grey, grey};
    return (Light){linear(steps[cube / 36]), linear(steps[cube / 6 % 6]), linear(steps[cube % 6])};
}

static double luminance(Light light) {
    return 0.2126 * light.red + 0.7152 * light.green + 0.0722 * light.blue;
}

// Contrast is the ratio that WCAG defines.
TEST(every_ink_stands_out_from_black_and_from_white) {
    assert_int_equal(theme_shade(INK_PLAIN, MEDIUM_ASCII, 256).ink, THEME_DEFAULT_COLOUR);
    for (int ink = INK_PLAIN + 1; ink < INK_COUNT; ink++) {
        if (ink == INK_NEXT) // it has a colour only as a chip
            continue;
        double shade = luminance(light_of(ink)) + 0.05;
        if (shade / 0.05 < 3 || 1.05 / shade < 2.5)
            fail_msg("ink %d: %.1f on black, %.1f on white", ink, shade / 0.05, 1.05 / shade);
    }
}

// Without red or green cones, hue runs only from blue to yellow.
static double blueness(Light light) {
    return light.blue / (light.blue + luminance(light));
}

TEST(red_and_green_differ_to_an_eye_that_confuses_their_hues) {
    assert_true(fabs(blueness(light_of(INK_RED)) - blueness(light_of(INK_GREEN))) > 0.25);
}

TEST(the_linux_console_gets_a_character_that_its_font_has) {
    assert_int_equal(medium_character(MEDIUM_CONSOLE, L'█', '#'), L'█');
    assert_int_equal(medium_character(MEDIUM_CONSOLE, L'┏', '+'), L'╔');
    assert_int_equal(medium_character(MEDIUM_CONSOLE, L'⇗', '/'), '/');
}

TEST(no_other_chip_has_the_colour_of_the_next_action) {
    static const struct {
        Medium medium;
        int colours;
    } terminals[] = {{MEDIUM_PAINTED, 256}, {MEDIUM_ASCII, 256}, {MEDIUM_UNICODE, 8}};
    for (int index = 0; index < COUNT_OF(terminals); index++) {
        Medium medium = terminals[index].medium;
        Shade next = theme_shade(STYLE_NEXT, medium, terminals[index].colours);
        assert_int_not_equal(next.paper, THEME_DEFAULT_COLOUR);
        for (int ink = 0; ink < INK_COUNT; ink++) {
            Shade chip = theme_shade(ink | STYLE_REVERSE, medium, terminals[index].colours);
            assert_true(ink == INK_NEXT || chip.paper != next.paper);
        }
    }
    assert_true(theme_shade(STYLE_NEXT, MEDIUM_UNICODE, 0).reverse);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ink_stands_out_from_black_and_from_white),
        cmocka_unit_test(red_and_green_differ_to_an_eye_that_confuses_their_hues),
        cmocka_unit_test(no_other_chip_has_the_colour_of_the_next_action),
        cmocka_unit_test(the_linux_console_gets_a_character_that_its_font_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
