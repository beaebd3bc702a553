// gridwit list: the games, with their levels and brains.
#include "cli/list.h"
#include "cli/choice.h"
#include "cli/page.h"
#include "engine/catalog.h"

static void print_json(const Shelf *shelf) {
    Json json = json_begin_line(stdout);
    json_text(&json, "game", shelf->game->name);
    json_begin_array(&json, "levels");
    for (int index = 0; index < shelf->level_count; index++)
        json_text(&json, NULL, shelf->levels[index].name);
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
    json_end_line(&json);
}

static void write_game(Pen *pen, const Game *game) {
    pen_print(pen, INK_PLAIN, "%s%s", pen->at.y ? "\n" : "", game->name);
    pen_column(pen, 11);
    pen_wrap(pen, INK_PLAIN, "%s\n", game->pitch);
    pen_print(pen, INK_PLAIN, "  levels   ");
    pen_wrap(pen, INK_PLAIN, "%s\n", catalog_name_levels(game).text);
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
