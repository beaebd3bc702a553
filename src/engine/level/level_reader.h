// Reads the settings lines of a level file. The map below them is for level_map.h.
#ifndef ENGINE_LEVEL_LEVEL_READER_H
#define ENGINE_LEVEL_LEVEL_READER_H

#include "engine/game.h"
#include "engine/level/level.h"

// The keys that every game has.
typedef enum {
    COMMON_TYPE,
    COMMON_NAME,
    COMMON_HINT,
    COMMON_TIER,
    COMMON_SIZE,
    COMMON_WIDTH,
    COMMON_HEIGHT,
    COMMON_COUNT
} CommonKey;
extern const char *const level_common_keys[];

typedef struct {
    Level *level;
    Problems *problems;
    SettingValue common[COMMON_COUNT]; // a size is held as a point
    char *rest;                        // of the text, which is cut up in place
    int line;
    int grid_line; // of the first row, in a file that has rows but no `map` line; otherwise 0
    bool has_map;
} LevelReader;

// The sizes that a game allows, such as "from 4x4 to 256x256".
Text level_size_rule(const Game *game);
bool level_size_is_allowed(const Game *game, Size size);
int level_most_height(const Game *game);
int level_count_shipped_blocks(const Game *game);

// The game that the `type` line names, wherever it stands; without one, `assumed`, which may be
// NULL. NULL after an error.
const Game *level_read_type(const char *text, const Game *assumed, Problems *problems);
// One setting; a key on line 0 is an option, and outranks what follows.
void level_read_setting(LevelReader *reader, Word key, Word value);
// Up to and including the `map` line, or up to the first row of a file that is a bare grid.
void level_read_settings(LevelReader *reader);
// The width and height that the settings ask for, each 0 if they do not say.
Size level_stated_size(const LevelReader *reader);

// For generators.
// A settings line, as a file would have it: "guard dog 3,4". The user's options outrank it.
PRINTF_LIKE(2) void level_set(Level *level, const char *format, ...);

#endif
