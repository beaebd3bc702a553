// The `key value` lines of a level file, which are also its game's --key value options.
#ifndef ENGINE_LEVEL_SETTING_H
#define ENGINE_LEVEL_SETTING_H

#include "engine/level/glossary.h"
#include "engine/level/problems.h"

typedef enum {
    SETTING_NUMBER,
    SETTING_DECIMAL, // its bounds, default and value are in millionths
    SETTING_CHOICE,  // one of `choices`, stored as its index
    SETTING_POINT,
    SETTING_LIST,  // may repeat; the game reads each line's words
    SETTING_BLOCK, // may repeat; the lines from `KEY NAME` to `end`, which the game reads
} SettingKind;

typedef struct {
    const char *key;
    SettingKind kind;
    int least, most; // of a number; for a list or blocks, `most` caps how many
    int fallback;    // the default; if out of range, `help` explains what happens without it
    const char *const *choices; // ends with NULL
    const char *form;           // of a list's line, such as "KIND COUNT [GOAL]"
    const char *help;
    // Of a list whose lines are one of these words and then places, which the editor can draw.
    const char *const *walkers;
    const Glossary *const *glossaries; // of the words in a block; ends with NULL
    // Optional: how hard each choice makes a level. A win with one that ranks no lower than the
    // level's own is a win of the level. With no ranks, no other choice is.
    const int *ranks;
    bool is_neutral;  // no value changes the challenge, so all of them share one record
    bool in_launcher; // a choice that the launcher offers on `m`; at most one for a game
} Setting;

typedef struct {
    const char *text;
    Place place;
} Word;

// One line of a list setting. It has at least one word; "3, 4" arrives as the one word "3,4".
typedef struct {
    const Word *words;
    int count;
} SettingLine;

// One line of a block, with at least one word. The lines indented under it follow it.
typedef struct {
    const Word *words;
    int count;
    const char *text; // the whole line, trimmed
    int size;         // 1, and 1 for each line under it
} BlockLine;

typedef struct {
    const BlockLine *lines; // the first holds what follows the key, and all others are under it
    Place place;
    const char *text; // as written, from its name to its `end`
    bool is_whole;    // or else an error has been reported, and it has only its first line
} Block;

typedef struct {
    bool given;
    bool from_option; // the command line's value outranks the file's
    Place place;
    int number; // or the index of a choice; the fallback unless given
    Point point;
    SettingLine *lines;
    int line_count;
    Block *blocks;
    int block_count;
} SettingValue;

// These report what is wrong, calling the word `what`, and then return false.
bool word_to_number(Word word, const char *what, int least, int most, int *number,
                    Problems *problems);
bool word_to_choice(Word word, const char *what, const char *const *choices, int *index,
                    Problems *problems);
// The index of a choice, ignoring case, or -1.
int word_find(const char *text, const char *const *choices);
// 0 for no list.
int word_count_choices(const char *const *choices);

void setting_read(const Setting *setting, Word word, SettingValue *value, Arena *arena,
                  Problems *problems);
// The value as a file would have it on the setting's `line`, from 0; NULL if there is no such line.
const char *setting_print(const Setting *setting, const SettingValue *value, int line,
                          Arena *arena);
// Whether its fallback is a value that a level could give.
bool setting_has_default(const Setting *setting);
// "1-99", "X,Y" or "easy|normal|hard".
void setting_describe_form(const Setting *setting, char *form, size_t size);

#endif
