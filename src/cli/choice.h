// Turns the words GAME [LEVEL...], or FILE..., and the options into contestants. Whatever is given
// more than once is a thing to compare: a level, a brain, or a setting that takes one value.
#ifndef CLI_CHOICE_H
#define CLI_CHOICE_H

#include "cli/roster.h"
#include "cli/verified_game.h"
#include "ui/session.h"

enum { MOST_SOURCES = 1000 };

typedef struct {
    const Game *game;
    // Each level with each variant of the settings, level by level. All are known to load, and
    // can be loaded again even if they came down a pipe.
    LevelSource *sources;
    int level_count, variant_count;
    const Brain *brains[MAX_BRAINS];
    int brain_count; // at least one: the game's default
    Contrast contrast;
    bool has_all_levels;
    GameFile *replay; // if one was named in place of a level; whoever shows it verifies it
    Roster roster;
    Arena arena;
} Choice;

// No one thing may be given more than `most` times. False after a message on standard error.
// Either way, the choice must be freed.
bool choice_make(Choice *choice, const Options *options, int most);
// Likewise, but it may also be one game file.
bool choice_make_or_replay(Choice *choice, const Options *options, int most);
void choice_free(Choice *choice);
// NULL after a message.
const Game *choice_find_game(const char *name);
bool choice_load_level(Level *level, const LevelSource *source, uint64_t seed);
// A file is read more than once, so one that comes down a pipe must be kept. False after a message.
bool choice_keep_piped_text(LevelSource *source, Arena *arena);

// What the options say of how to play, with no level or brains yet.
Setup choice_setup(const Options *options);
// Adds them. The first of all that was given twice meets the second of each in a race; if a race
// is wanted and nothing was, another brain is its rival. The setup lasts as long as the choice.
void choice_cast(Choice *choice, bool wants_race, Setup *setup);

#endif
