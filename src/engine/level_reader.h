// The one parser of level files, in two halves: the settings lines and the map below them.
#ifndef ENGINE_LEVEL_READER_H
#define ENGINE_LEVEL_READER_H

#include "engine/game.h"

// The keys that every game has.
typedef enum {
    COMMON_TYPE,
    COMMON_NAME,
    COMMON_HINT,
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
    bool has_map;
} LevelReader;

// The next line, trimmed; false after the last.
bool level_reader_next_line(LevelReader *reader, Word *line);

// The game that the `type` line names, wherever it stands. NULL after an error.
const Game *level_read_type(const char *text, Problems *problems);
// One setting; a key on line 0 is an option, and outranks what follows.
void level_read_setting(LevelReader *reader, Word key, Word value);
// Up to and including the `map` line.
void level_read_settings(LevelReader *reader);
// The width and height that the settings ask for, each 0 if they do not say.
Size level_stated_size(const LevelReader *reader);

// The rest of the text. False if the tiles are too broken for the game to validate.
bool level_read_map(LevelReader *reader);

#endif
