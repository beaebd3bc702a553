// gridwit --help, which is one screen, and the pages that are one step from it.
#include "cli/help.h"

#include <string.h>

#include "cli/commands.h"
#include "cli/game_help.h"
#include "cli/page.h"
#include "engine/catalog.h"
#include "ui/help.h"

enum { USAGE_COLUMN = 33, OPTION_COLUMN = 19, FEATURED_COMMANDS = 3 };

static void write_row(Pen *pen, const char *name, int column, const char *meaning) {
    pen_print(pen, INK_PLAIN, "  %s", name);
    if (pen->at.x >= column)
        pen_print(pen, INK_PLAIN, "\n");
    pen_column(pen, column);
    pen_wrap(pen, INK_PLAIN, "%s\n", meaning);
}

static void write_usages(Pen *pen, const Subcommand *command) {
    for (const Usage *usage = command->usages; usage < command->usages + MOST_USAGES && usage->form;
         usage++)
        write_row(pen, text_of("gridwit %s %s", command->name, usage->form).text, USAGE_COLUMN,
                  usage->help);
}

static void write_option(Pen *pen, const char *name, const char *form, const char *help) {
    write_row(pen, text_of("--%s%s%s", name, form ? " " : "", form ? form : "").text, OPTION_COLUMN,
              help);
}

static void write_options(Pen *pen, int wanted) {
    for (const KnownOption *option = option_table; option->name; option++)
        if (wanted & option->bit)
            write_option(pen, option->name, option->form, option->help);
    if (wanted & OPTION_SETTING)
        write_option(pen, "KEY", "VALUE", "a setting of the game; gridwit GAME --help lists them");
}

static void write_own_options(Pen *pen, const Subcommand *command) {
    for (const OwnOption *option = command->options;
         option < command->options + MOST_OWN_OPTIONS && option->name; option++)
        write_option(pen, option->name, option->form,
                     text_of("%s: %s", command->name, option->help).text);
}

static void write_overview(Pen *pen) {
    pen_print(pen, INK_PLAIN, "gridwit: terminal games that show what their AI is thinking\n\n");
    write_row(pen, "gridwit", USAGE_COLUMN, "choose a game, or continue one");
    write_row(pen, "gridwit GAME [LEVEL]", USAGE_COLUMN, "play");
    write_row(pen, "gridwit GAME --auto", USAGE_COLUMN, "watch the AI play, and think");
    write_row(pen, "gridwit FILE", USAGE_COLUMN, "open a saved game or a level");
    for (int index = 1; index < FEATURED_COMMANDS; index++)
        write_usages(pen, commands_at(index));
    pen_print(pen, INK_PLAIN, "\nGAME is one of: %s.\n\n", catalog_name_games().text);
    write_options(pen, OPTION_BRAIN | OPTION_SEED | OPTION_DAILY | OPTION_ASCII);

    Text others = {""};
    for (int index = FEATURED_COMMANDS; commands_at(index); index++)
        text_append(others.text, sizeof others.text, "%s%s", others.text[0] ? ", " : "",
                    commands_at(index)->name);
    pen_print(pen, INK_PLAIN, "\nMore commands: ");
    pen_wrap(pen, INK_PLAIN, "%s.\n", others.text);
    pen_print(pen, INK_PLAIN, "\n");
    write_row(pen, "gridwit GAME --help", USAGE_COLUMN, "its rules, levels, brains and settings");
    write_row(pen, "gridwit COMMAND --help", USAGE_COLUMN, "what it does, and its options");
    write_row(pen, "gridwit help all", USAGE_COLUMN, "every command and option");
}

static void write_everything(Pen *pen) {
    pen_print(pen, INK_PLAIN, "Commands\n");
    for (int index = 0; commands_at(index); index++)
        write_usages(pen, commands_at(index));
    help_heading(pen, "Options");
    write_options(pen, ~0);
    for (int index = 0; commands_at(index); index++)
        write_own_options(pen, commands_at(index));
    pen_print(pen, INK_PLAIN, "\n");
    pen_wrap(pen, INK_PLAIN,
             "LEVEL is a shipped level's name, a file, or random. The exit status is 0 on success, "
             "1 if a file or an answer is found at fault, and 2 for bad usage or unreadable "
             "input.\n");
}

static void write_command(Pen *pen, const Subcommand *command) {
    write_usages(pen, command);
    if (command->about) {
        pen_print(pen, INK_PLAIN, "\n");
        pen_wrap(pen, INK_PLAIN, "%s\n", command->about);
    }
    if (command->write_names)
        command->write_names(pen);
    if (!command->allowed && !command->options->name)
        return;
    help_heading(pen, "Options");
    write_own_options(pen, command);
    write_options(pen, command->allowed);
}

int run_help(const Options *options) {
    const char *topic = options->word_count > 0 ? options->words[0] : "";
    Page page;
    page_open(&page, options);
    if (commands_find(topic))
        write_command(&page.pen, commands_find(topic));
    else if (catalog_find_game(topic))
        game_help_write(&page.pen, catalog_find_game(topic));
    else if (strcmp(topic, "all") == 0)
        write_everything(&page.pen);
    else
        write_overview(&page.pen);
    page_print(&page);
    return EXIT_SUCCESS;
}
