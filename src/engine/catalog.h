// The games and their shipped levels. The table is written at build time from games/ and maps/.
#ifndef ENGINE_CATALOG_H
#define ENGINE_CATALOG_H

#include "engine/game.h"

typedef struct {
    const char *name;
    const char *text;
} ShippedLevel;

typedef struct {
    const Game *game;
    const ShippedLevel *levels;
    int level_count;
    const ShippedLevel *blocks; // that any level may use, or replace; ends with a zeroed row
} Shelf;

extern const Shelf catalog[];
extern const int catalog_count;
extern const ShippedLevel catalog_lessons[]; // ends with a zeroed row

// These ignore case, and give NULL for an unknown name.
const Game *catalog_find_game(const char *name);
const ShippedLevel *catalog_find_level(const Game *game, const char *name);
const ShippedLevel *catalog_find_block(const Game *game, const char *name);
const Shelf *catalog_shelf(const Game *game);

// Names with commas between, for messages.
Text catalog_name_games(void);
Text catalog_name_levels(const Game *game);

#endif
