// gridwit list: the games, with their levels and brains.
#include "cli/list.h"

#include <string.h>

#include "cli/choice.h"
#include "cli/page.h"
#include "engine/catalog.h"

enum { NAMES_COLUMN = 11, PARAGRAPH_BYTES = 1000 };

// Empty if it has none.
static Text tier_of(const Shelf *shelf, int index) {
    Level level;
    Problems problems;
    level_load(&level, &(LevelSource){shelf->game, shelf->levels[index].name}, 0, &problems);
    Text tier = text_of("%s", level.tier);
    level_free(&level);
    return tier;
}

static void write_paragraph(Pen *pen, int column, const char *tier, const char *names) {
    pen_column(pen, column);
    pen_print(pen, INK_PLAIN, "%s%s", tier, tier[0] ? ": " : "");
    pen_wrap(pen, INK_PLAIN, "%s\n", names);
}

void list_write_levels(Pen *pen, const Game *game, int column) {
    const Shelf *shelf = catalog_shelf(game);
    char names[PARAGRAPH_BYTES] = "";
    Text tier = {""};
    for (int index = 0; index <= shelf->level_count; index++) {
        bool is_random = index == shelf->level_count;
        Text next = is_random ? (Text){""} : tier_of(shelf, index);
        if (index > 0 && strcmp(next.text, tier.text) != 0) {
            write_paragraph(pen, column, tier.text, names);
            names[0] = '\0';
        }
        tier = next;
        text_append(names, sizeof names, "%s%s", names[0] ? ", " : "",
                    is_random ? RANDOM_LEVEL : shelf->levels[index].name);
    }
    write_paragraph(pen, column, tier.text, names);
}

static void print_json(const Shelf *shelf) {
    Json json = json_begin_line(stdout);
    json_text(&json, "game", shelf->game->name);
    json_begin_array(&json, "levels");
    for (int index = 0; index < shelf->level_count; index++)
        json_text(&json, NULL, shelf->levels[index].name);
    json_end_array(&json);
    json_begin_array(&json, "tiers");
    for (int index = 0; index < shelf->level_count; index++)
        json_text(&json, NULL, tier_of(shelf, index).text);
    json_end_array(&json);
    json_begin_array(&json, "brains");
    for (const Brain *brain = shelf->game->brains; brain->name; brain++)
        json_text(&json, NULL, brain->name);
    json_end_array(&json);
    json_begin_array(&json, "settings");
    json_text(&json, NULL, "size");
    for (const Setting *setting = shelf->game->settings; setting->key; setting++)
        json_text(&json, NULL, setting->key);
    json_end_array(&json);
    json_text(&json, "default_brain", shelf->game->brains[shelf->game->default_brain].name);
    json_bool(&json, "has_run", shelf->game->run != NULL);
    json_end_line(&json);
}

static void write_game(Pen *pen, const Game *game) {
    pen_print(pen, INK_PLAIN, "%s%s", pen->at.y ? "\n" : "", game->name);
    pen_column(pen, NAMES_COLUMN);
    pen_wrap(pen, INK_PLAIN, "%s\n", game->pitch);
    pen_print(pen, INK_PLAIN, "  levels   ");
    list_write_levels(pen, game, NAMES_COLUMN);
    pen_print(pen, INK_PLAIN, "  brains   ");
    pen_wrap(pen, INK_PLAIN, "%s (default: %s)\n", game_name_brains(game).text,
             game->brains[game->default_brain].name);
}

int run_list(const Options *options) {
    if (options->word_count > 1)
        return usage_error("list takes at most one game");
    const Game *only = options->word_count ? choice_find_game(options->words[0]) : NULL;
    if (options->word_count && !only)
        return EXIT_USAGE;
    Page page;
    page_open(&page, options);
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        if (only && shelf->game != only)
            continue;
        if (options->given & OPTION_JSON)
            print_json(shelf);
        else
            write_game(&page.pen, shelf->game);
    }
    page_print(&page);
    return EXIT_SUCCESS;
}
