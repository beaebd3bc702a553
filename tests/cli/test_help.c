// The help, the man page and completion, against the tables of commands and options.
#include <string.h>

#include "cli/commands.h"
#include "cli/option_table.h"
#include "engine/catalog.h"
#include "support/harness.h"

static const char *output;

static void assert_has_line(const char *command, const char *pattern) {
    if (run_shell(NULL, "%s | grep -qE -- '%s'", command, pattern) != 0)
        fail_msg("no line of `%s` matches '%s'", command, pattern);
}

TEST(the_first_help_is_one_screen_that_leads_to_every_command) {
    run_shell(&output, "gridwit --help | awk 'length > 79 || NR > 23'");
    assert_string_equal(output, "");
    run_shell(&output, "gridwit --help");
    for (int index = 0; commands_at(index); index++)
        assert_contains(output, commands_at(index)->name);
}

TEST(a_commands_help_has_just_the_options_that_it_takes) {
    for (int index = 0; commands_at(index); index++) {
        const Subcommand *command = commands_at(index);
        assert_int_equal(run_shell(&output, "gridwit %s --help", command->name), 0);
        assert_contains(output, command->usages[0].help);
        for (const KnownOption *option = option_table; option->name; option++)
            assert_int_equal(strstr(output, text_of("\n  --%s ", option->name).text) ||
                                 strstr(output, text_of("\n  --%s\n", option->name).text),
                             (command->allowed & option->bit) != 0);
    }
}

#define MAN_PAGE "sed 's/\\\\-/-/g' docs/gridwit.6"

static bool is_an_option(const char *name) {
    return run_shell(NULL, "gridwit --%s 1 --version 2>&1 | grep 'unknown option'", name) != 0;
}

TEST(the_man_page_has_an_entry_for_every_command_and_option_and_no_other) {
    for (int index = 0; commands_at(index); index++) {
        const Subcommand *command = commands_at(index);
        assert_has_line(MAN_PAGE, text_of("^.B %s$", command->name).text);
        for (int own = 0; own < MOST_OWN_OPTIONS && command->options[own].name; own++)
            assert_has_line(MAN_PAGE, text_of("^.BI --%s ", command->options[own].name).text);
    }
    for (const KnownOption *option = option_table; option->name; option++)
        assert_has_line(MAN_PAGE,
                        text_of(option->form ? "^.BI --%s " : "^.B --%s$", option->name).text);
    run_shell(&output, MAN_PAGE " | grep -oE -- '--[a-z][a-z-]+' | sort -u");
    Arena arena = {0};
    for (char *rest = arena_copy_text(&arena, output), *line; (line = text_next_line(&rest));)
        if (!is_an_option(line + strlen("--")))
            fail_msg("the man page names %s, which is no option", line);
    arena_free(&arena);
}

TEST(every_setting_is_an_option) {
    assert_false(is_an_option("colour"));
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        for (const Setting *setting = shelf->game->settings; setting->key; setting++)
            assert_true(is_an_option(setting->key));
}

// With a space before and after each word.
static const char *complete(const char *typed) {
    run_shell(&output,
              "bash -c '. scripts/completion.bash; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
              "_gridwit gridwit \"${@: -1}\" \"${@: -2:1}\"; echo \" ${COMPREPLY[*]} \"' bash "
              "gridwit %s",
              typed);
    return output;
}

TEST(completion_offers_every_command_and_the_options_of_the_one_typed) {
    complete("''");
    for (int index = 0; commands_at(index); index++)
        assert_contains(output, text_of(" %s ", commands_at(index)->name).text);
    for (int index = 0; commands_at(index); index++) {
        complete(text_of("%s --", commands_at(index)->name).text);
        for (const KnownOption *option = option_table; option->name; option++)
            assert_int_equal(
                strstr(output, text_of(" --%s ", option->name).text) != NULL,
                ((commands_at(index)->allowed | OPTION_HELP | OPTION_ASCII) & option->bit) != 0);
    }
    assert_string_equal(complete("run ''"), " lemmings defense stealth \n");
    assert_string_equal(complete("snake --re"), " --record \n");
    assert_string_equal(complete("stealth --difficulty ''"), " easy normal hard adaptive \n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_help_is_one_screen_that_leads_to_every_command),
        cmocka_unit_test(a_commands_help_has_just_the_options_that_it_takes),
        cmocka_unit_test(the_man_page_has_an_entry_for_every_command_and_option_and_no_other),
        cmocka_unit_test(every_setting_is_an_option),
        cmocka_unit_test(completion_offers_every_command_and_the_options_of_the_one_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
