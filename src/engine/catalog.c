#include "engine/catalog.h"

#include <strings.h>

const Game *catalog_find_game(const char *name) {
    for (int index = 0; index < catalog_count; index++)
        if (strcasecmp(catalog[index].game->name, name) == 0)
            return catalog[index].game;
    return NULL;
}

const Shelf *catalog_shelf(const Game *game) {
    const Shelf *shelf = catalog;
    while (shelf->game != game)
        shelf++;
    return shelf;
}

const ShippedLevel *catalog_find_level(const Game *game, const char *name) {
    const Shelf *shelf = catalog_shelf(game);
    for (int index = 0; index < shelf->level_count; index++)
        if (strcasecmp(shelf->levels[index].name, name) == 0)
            return &shelf->levels[index];
    return NULL;
}

Text catalog_name_games(void) {
    Text names = {""};
    for (int index = 0; index < catalog_count; index++)
        text_append(names.text, sizeof names.text, "%s%s", index ? ", " : "",
                    catalog[index].game->name);
    return names;
}

Text catalog_name_levels(const Game *game) {
    const Shelf *shelf = catalog_shelf(game);
    Text names = {""};
    for (int index = 0; index < shelf->level_count; index++)
        text_append(names.text, sizeof names.text, "%s, ", shelf->levels[index].name);
    text_append(names.text, sizeof names.text, "random");
    return names;
}

const ShippedLevel *catalog_find_block(const Game *game, const char *name) {
    for (const ShippedLevel *block = catalog_shelf(game)->blocks; block->name; block++)
        if (strcasecmp(block->name, name) == 0)
            return block;
    return NULL;
}
