// Turns the words GAME [LEVEL], or FILE, and the --brain options into a level and brains.
#ifndef CLI_CHOICE_H
#define CLI_CHOICE_H

#include "cli/options.h"
#include "ui/session.h"

typedef struct {
    LevelSource source;
    Level level; // for the first seed; the caller frees it
    const Brain *brains[MAX_BRAINS];
    int brain_count; // at least one: the game's default
} Choice;

// False after a message on standard error.
bool choice_make(Choice *choice, const Options *options);
// What the options say of how to play, with no level or brains yet.
Setup choice_setup(const Options *options);
// NULL after a message.
const Game *choice_find_game(const char *name);
bool choice_load_level(Level *level, const LevelSource *source, uint64_t seed);

#endif
