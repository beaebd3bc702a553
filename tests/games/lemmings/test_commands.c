// Commands as text, and what a bot is shown.
#include <stdlib.h>

#include "scenes.h"

static Command parse(const Fixture *fixture, const char *text) {
    char trouble[200] = "";
    Command command = {0};
    command_parse(fixture->level.game->actions, text, &command, trouble, sizeof trouble);
    assert_string_equal(trouble, "");
    return command;
}

static void say(Fixture *fixture, const char *text) {
    order(fixture, parse(fixture, text));
}

static void assert_row(const Fixture *fixture, int y, const char *row) {
    for (int x = 0; row[x]; x++)
        assert_int_equal(fixture->level.game->terrain(&fixture->match.world, (Point){x, y}),
                         row[x]);
}

static void assert_observed(const Fixture *fixture, const char *part) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Json json = json_begin_line(out);
    fixture->level.game->observe(&fixture->match.world, 0, &json);
    fclose(out);
    assert_contains(text, part);
    free(text);
}

TEST(each_skill_is_a_command_and_a_setting_of_its_own_name) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        char text[100];
        snprintf(text, sizeof text, LEVEL("%s 3", "#S%%..E\n######"), lemmings_skills[skill].name);
        Fixture *fixture = open_idle(text);
        assert_int_equal(ledger_in(fixture)->stock[skill], 3);
        snprintf(text, sizeof text, "%s 4,5 west", lemmings_skills[skill].name);
        assert_true(
            command_equal(parse(fixture, text), lemmings_post(skill, (Point){4, 5}, FACING_LEFT)));
        fixture_close(fixture);
    }
}

TEST(the_terrain_shows_what_was_dug_built_and_collected) {
    Fixture *fixture =
        open_idle(LEVEL("count 1\nbash 1\nbuild 1", "#.......#E\n#S$.%...#^\n#%%%%%%%#~"));
    assert_row(fixture, 1, "#S$.%...#^");
    assert_row(fixture, 2, "#%%%%%%%#~");
    say(fixture, "bash 3,1 east");
    say(fixture, "build 5,1 east");
    pass_ticks(fixture, 60);
    assert_row(fixture, 0, "#.......#E");
    assert_row(fixture, 1, "#S....%.#^");
    fixture_close(fixture);
}

TEST(every_command_shows_in_the_observation) {
    Fixture *fixture =
        open_idle(LEVEL("count 2\nrate 9\ndig 2\nfloat 1", "#S.....#E\n#%%%%%%##\n#########"));
    pass_ticks(fixture, 1);
    say(fixture, "float 1,0 west");
    assert_observed(fixture, "\"facing\":\"west\",\"climber\":false,\"floater\":true");
    say(fixture, "dig 5,0 west");
    say(fixture, "urgent 5,0");
    assert_observed(fixture,
                    "\"worker\":null,\"facing\":\"west\",\"urgent\":true,\"started\":false");
    assert_observed(fixture, "\"dig\":1");
    say(fixture, "cancel 5,0");
    assert_observed(fixture, "\"dig\":2");
    say(fixture, "dig 1,0 east");
    assert_observed(fixture, "\"worker\":1,\"facing\":\"east\",\"urgent\":false,\"started\":true");
    say(fixture, "rate 4");
    assert_observed(fixture, "\"rate\":4");
    say(fixture, "dispatch optimal");
    assert_observed(fixture, "\"dispatch\":\"optimal\"");
    say(fixture, "give-up");
    assert_string_equal(play_out(fixture), "lost");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_skill_is_a_command_and_a_setting_of_its_own_name),
        cmocka_unit_test(the_terrain_shows_what_was_dug_built_and_collected),
        cmocka_unit_test(every_command_shows_in_the_observation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
