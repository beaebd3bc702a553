// gridwit --help, and gridwit GAME --help.
#include "ui/help.h"
#include "cli/help.h"
#include "cli/page.h"
#include "core/decimal.h"
#include "engine/catalog.h"
#include "engine/level/level_reader.h"

enum { USAGE_WIDTH = 27, OPTION_WIDTH = 12 };

static const char usage[] =
    "gridwit: terminal games that show what their AI is thinking\n"
    "\n"
    "  gridwit                              the launcher\n"
    "  gridwit GAME [LEVEL] [OPTION...]     play, or watch with --auto\n"
    "  gridwit FILE                         play a level file\n"
    "  gridwit tour [LESSON...]             short lessons in game AI\n"
    "  gridwit demo [GAME]                  autopilots, level after level\n"
    "  gridwit race GAME [LEVEL] --brain A --brain B\n"
    "                                       two brains, levels or settings, abreast\n"
    "  gridwit sim GAME [LEVEL] [OPTION...] autopilot games with no terminal\n"
    "  gridwit render GAME [LEVEL] | FILE   a frame or a recording, with no terminal\n"
    "  gridwit print GAME NAME              a level or a block as text, to change\n"
    "  gridwit list [GAME]                  games, with their levels and brains\n"
    "  gridwit edit FILE                    the level editor; a new file takes --type\n"
    "  gridwit check FILE...                validate levels, and report on each\n";

static const char options_usage[] =
    "\n"
    "GAME is one of: %s.\n"
    "LEVEL is a shipped level's name, a file, or random; for sim, also all.\n"
    "race, render and sim compare whatever is given twice: brain, level or setting.\n"
    "\n"
    "  --auto          start with the autopilot playing\n"
    "  --brain NAME    which autopilot; give sim several to compare them\n"
    "  --brain 'exec:COMMAND'\n"
    "                  a bot of your own, in any language; also for --opponent\n"
    "  --move-time MS  for a bot's reply: 1,000 by default, and 5 s more to start\n"
    "  --bot-log FILE  add the bots' standard error to this file\n"
    "  --seed N        the same level, seed and commands always give the same game\n"
    "  --paused        start paused\n"
    "  --at TICK       open at the tick that the autopilot gets to\n"
    "  --first-difference\n"
    "                  race, render: open where the two games first differ\n"
    "  --layers pfvt   which of paths, field, view and thoughts are on; may be empty\n"
    "  --ascii         7-bit glyphs only\n"
    "  --games N       sim, check: N games, on seeds counting up from --seed\n"
    "  --max-ticks N   sim, check: stop there, with the result timeout\n"
    "  --jobs N        sim, check: share the work among N processes, up to 64\n"
    "  --json          JSON Lines, from a command that prints results\n"
    "  --trace         sim: JSON Lines, with a line for every tick\n"
    "  --format NAME   render: text (the default), ansi, svg or cast (asciicast 2)\n"
    "  --screen WxH    render: from 60x18 to 500x200; by default 80x24\n"
    "  --agent N       render: inspect that agent, from 1; 0 is the autopilot\n"
    "  --xray STEP     render: that step of the x-ray, from 1\n"
    "  --until TICK    render: record up to 10,000 ticks, as cast or animated svg\n";

static const char closing[] =
    "  --KEY VALUE     any setting of the game's levels, such as --size 30x30\n"
    "  --help          this text; after a GAME, its rules, settings, levels, brains\n"
    "  --version\n"
    "\n"
    "Exit status: 0 on success, 1 if check or path finds a fault, 2 for bad usage or\n"
    "unreadable input.\n";

static void write_settings(Pen *pen, const Game *game) {
    help_heading(pen, "Settings, as lines of a level file or as --KEY VALUE");
    help_entry(pen, "size WxH", text_of("an empty board, %s", level_size_rule(game).text).text);
    for (const Setting *setting = game->settings; setting->key; setting++) {
        char form[120], help[400];
        setting_describe_form(setting, form, sizeof form);
        snprintf(help, sizeof help, "%s", setting->help);
        if (setting->kind == SETTING_CHOICE && setting->fallback >= 0)
            text_append(help, sizeof help, " (default: %s)", setting->choices[setting->fallback]);
        if (setting->kind == SETTING_DECIMAL)
            text_append(help, sizeof help, " (default: %g)", decimal_value(setting->fallback));
        if (setting->kind == SETTING_NUMBER && setting->fallback >= setting->least &&
            setting->fallback <= setting->most)
            text_append(help, sizeof help, " (default: %d)", setting->fallback);
        help_entry(pen, text_of("%s %s", setting->key, form).text, help);
    }
}

static void write_glossary(Pen *pen, const Glossary *glossary) {
    help_heading(pen, glossary->heading);
    for (const Term *term = glossary->terms; term->name; term++) {
        char name[120];
        snprintf(name, sizeof name, "%s%s%s", term->name, term->form ? " " : "",
                 term->form ? term->form : "");
        help_entry(pen, name, term->help);
    }
}

static void write_blocks(Pen *pen, const Game *game) {
    const ShippedLevel *blocks = catalog_shelf(game)->blocks;
    if (blocks->name) {
        char names[400] = "";
        for (const ShippedLevel *block = blocks; block->name; block++)
            text_append(names, sizeof names, "%s%s", block > blocks ? ", " : "", block->name);
        help_heading(pen, "Blocks that `gridwit print` gives, to paste above `map` and change");
        pen_column(pen, 2);
        pen_wrap(pen, INK_PLAIN, "%s\n", names);
    }
    for (const Setting *setting = game->settings; setting->key; setting++)
        for (const Glossary *const *each = setting->glossaries; each && *each; each++)
            write_glossary(pen, *each);
}

static void write_actions(Pen *pen, const Game *game) {
    static const char *const kinds[] = {
        [ACTION_MOVE] = "", [ACTION_OPTION] = " (an option)", [ACTION_EDIT] = " (an edit)"};
    const Action *wait = game_action(game, ACTION_WAIT);
    help_heading(pen, "Commands; a brain may send any but options and edits");
    for (const Action *action = game->actions; action->id; action++)
        help_entry(pen, action_form(action).text,
                   text_of("%s%s", action->help, kinds[action->kind]).text);
    help_entry(pen, "wait [TICKS]", wait->help);
}

static void print_game_help(const Game *game, const Options *options) {
    Page page;
    page_open(&page, options);
    Pen *pen = &page.pen;
    pen_print(pen, INK_PLAIN, "gridwit %s [LEVEL] [OPTION...]\n\n", game->name);
    help_write_rules(pen, game);
    help_write_own_keys(pen, game);
    help_write_brains(pen, game);
    write_actions(pen, game);

    help_heading(pen, "Levels");
    pen_column(pen, 2);
    pen_wrap(pen, INK_PLAIN, "%s\n", catalog_name_levels(game).text);
    write_settings(pen, game);
    help_heading(pen, "Tiles, besides '.'");
    for (const TileKind *kind = game->tiles; kind->symbols; kind++)
        help_entry(pen, kind->symbols, kind->meaning);
    write_blocks(pen, game);
    page_print(&page);
}

static void print_usages(const Subcommand *command) {
    for (int index = 0; index < MOST_USAGES && command->usages[index].form; index++)
        printf("  gridwit %s %-*s %s\n", command->name, USAGE_WIDTH - text_width(command->name),
               command->usages[index].form, command->usages[index].help);
}

static void print_own_options(const Subcommand *command) {
    for (int index = 0; index < MOST_OWN_OPTIONS && command->options[index].name; index++) {
        const OwnOption *option = &command->options[index];
        printf("  --%s %-*s %s: %s\n", option->name, OPTION_WIDTH - text_width(option->name),
               option->form, command->name, option->help);
    }
}

static void for_each_games_subcommand(void (*print)(const Subcommand *command)) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        for (const Subcommand *command = shelf->game->subcommands; command && command->name;
             command++)
            print(command);
}

int run_tour_help(const Options *options) {
    Page page;
    page_open(&page, options);
    pen_print(&page.pen, INK_PLAIN, "gridwit tour [LESSON...]\n\n");
    pen_wrap(&page.pen, INK_PLAIN,
             "Short lessons in game AI, each with a question. A LESSON is a file or a name below; "
             "with none, the tour takes all of these in turn.\n");
    help_heading(&page.pen, "Lessons");
    for (const ShippedLevel *lesson = catalog_lessons; lesson->name; lesson++)
        pen_print(&page.pen, INK_PLAIN, "  %s\n", lesson->name);
    page_print(&page);
    return EXIT_SUCCESS;
}

int run_help(const Options *options) {
    const Game *game = options->word_count > 0 ? catalog_find_game(options->words[0]) : NULL;
    if (game) {
        print_game_help(game, options);
    } else {
        fputs(usage, stdout);
        for_each_games_subcommand(print_usages);
        printf(options_usage, catalog_name_games().text);
        for_each_games_subcommand(print_own_options);
        fputs(closing, stdout);
    }
    return EXIT_SUCCESS;
}
