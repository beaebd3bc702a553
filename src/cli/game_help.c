#include "cli/game_help.h"

#include "cli/list.h"
#include "engine/catalog.h"
#include "engine/level/level_reader.h"
#include "ui/help.h"

static void write_settings(Pen *pen, const Game *game) {
    Arena scratch = {0};
    help_heading(pen, "Settings, as lines of a level file or as --KEY VALUE");
    help_entry(pen, "size WxH", text_of("an empty board, %s", level_size_rule(game).text).text);
    for (const Setting *setting = game->settings; setting->key; setting++) {
        char form[120], help[400];
        setting_describe_form(setting, form, sizeof form);
        snprintf(help, sizeof help, "%s", setting->help);
        SettingValue usual = {setting_has_default(setting), .number = setting->fallback};
        if (usual.given)
            text_append(help, sizeof help, " (default: %s)",
                        setting_print(setting, &usual, 0, &scratch));
        help_entry(pen, text_of("%s %s", setting->key, form).text, help);
    }
    arena_free(&scratch);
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

void game_help_write(Pen *pen, const Game *game) {
    pen_print(pen, INK_PLAIN, "gridwit %s [LEVEL] [OPTION...]   (see gridwit play --help)\n\n",
              game->name);
    help_write_rules(pen, game);
    help_write_own_keys(pen, game);
    help_write_brains(pen, game);
    write_actions(pen, game);

    help_heading(pen, "Levels");
    list_write_levels(pen, game, 2);
    write_settings(pen, game);
    help_heading(pen, "Tiles, besides '.'");
    for (const TileKind *kind = game->tiles; kind->symbols; kind++)
        help_entry(pen, kind->symbols, kind->meaning);
    write_blocks(pen, game);
}
