// Where levels come from: the shipped ones, files, generators and the options that alter them.
#ifndef ENGINE_LEVEL_LEVEL_SOURCE_H
#define ENGINE_LEVEL_LEVEL_SOURCE_H

#include "engine/level/level.h"

#define RANDOM_LEVEL "random"
enum { MAX_OVERRIDES = 64 };

// A --key value option.
typedef struct {
    const char *key, *value;
    const Brain *guest; // the bot that the value names, which is no part of the level
} Override;

// Everything needed to load a level again, as restarting does.
typedef struct {
    const Game *game; // NULL lets the file's `type` line choose
    const char *name; // a shipped level, a file or "random"; NULL for the game's first
    const char *text; // if set, the level's text itself, and `name` only labels it
    Override overrides[MAX_OVERRIDES];
    int override_count;
    bool is_spelt_out; // the text is a game file's
} LevelSource;

// Fills `problems` afresh. The seed matters only to "random". On failure there is nothing to free.
bool level_load(Level *level, const LevelSource *source, uint64_t seed, Problems *problems);
// For an editor: keeps a level that has errors, unless its rows cannot be read.
bool level_load_draft(Level *level, const LevelSource *source, Problems *problems);
bool level_source_is_random(const LevelSource *source);
// Whether its name is a path, and neither a shipped level nor "random".
bool level_source_is_file(const LevelSource *source);
// By its first word, which no level has.
bool level_text_is_game_file(const char *text);
// The bot that takes the second seat, or NULL.
const Brain *level_source_guest(const LevelSource *source);
// What to call it in messages.
const char *level_source_name(const LevelSource *source);

#endif
