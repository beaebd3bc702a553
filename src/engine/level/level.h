// A level: its tiles and settings. It does not change once loaded.
#ifndef ENGINE_LEVEL_LEVEL_H
#define ENGINE_LEVEL_LEVEL_H

#include "core/random.h"
#include "engine/game.h"

enum { LEVEL_MAX_SETTINGS = 32, LEVEL_TEXT_BYTES = 256 };

struct Level {
    const Game *game;
    char id[LEVEL_TEXT_BYTES];   // a shipped level's name, a file's path or "random"
    char name[LEVEL_TEXT_BYTES]; // like the hint, safe to print
    char hint[LEVEL_TEXT_BYTES];
    char tier[LEVEL_TEXT_BYTES]; // its heading in the list of levels; may be empty
    const char *text;            // that it was read from, for saving; empty if it was made
    bool is_foreign;             // its `type` is the game's `foreign_type`
    bool is_spelt_out;           // as in a game file, so it needs no shipped block
    Size size;
    char *tiles;                             // row by row; floor is always '.'
    SettingValue values[LEVEL_MAX_SETTINGS]; // in the order of the game's settings
    Place map_place;                         // of the `map` or `size` line
    Place *row_places;                       // NULL unless the tiles came from a file
    Arena arena;
};

static inline int level_number(const Level *level, int setting) {
    return level->values[setting].number;
}

// '\0' off the board.
static inline char level_tile(const Level *level, Point at) {
    if (!size_contains(level->size, at))
        return '\0';
    return level->tiles[tile_of(level->size, at)];
}

int level_count(const Level *level, char tile);
// The first such tile at or after `from`, or NO_TILE.
Tile level_find(const Level *level, char tile, Tile from);
// Where a tile stands in the file, for messages.
Place level_place(const Level *level, Tile tile);
// The name of a level that has no `name` line.
const char *level_default_name(const Level *level);
void level_free(Level *level);

// For generators.
void level_blank(Level *level, Size size, char tile);
void level_fill(Level *level, Rect area, char tile); // clipped to the board
void level_put(Level *level, Point at, char tile);   // likewise

#endif
