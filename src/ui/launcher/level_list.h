// All that can be played in one game, in the order of the list: the entries that stay pinned in
// sight, the shipped levels, and the user's own.
#ifndef UI_LAUNCHER_LEVEL_LIST_H
#define UI_LAUNCHER_LEVEL_LIST_H

#include "ui/app.h"
#include "ui/play/saving/saves.h"
#include "ui/standing.h"

typedef enum {
    ENTRY_SHIPPED,
    ENTRY_OWN,
    ENTRY_SAVED,
    ENTRY_RANDOM,
    ENTRY_DAILY,
    ENTRY_RUN,
    ENTRY_DAILY_RUN,
} EntryKind;

typedef struct {
    EntryKind kind;
    const char *id; // by which it is found again
    Listing level;
    Key key;             // that leads to a pinned one
    const char *about;   // a pinned one, in place of a level's hint
    const char *heading; // that a level stands under; those under one share the pointer
    int line;            // of a level, among the levels and their headings
    bool is_judged;      // a standing is looked up only once it is shown
    Standing standing;
} Entry;

typedef struct {
    const Game *game;
    Entry *entries;
    int count;
    int first_shipped, first_own;
    const Save *save; // the newest of the game's, or NULL
    int line_count;
    int won;  // of the shipped levels
    int next; // the first of them still to be won, or -1
} LevelList;

// It points into the library and the scores, so it must be made again when either changes.
LevelList level_list_make(const App *app, const Game *game, const Save *save, Arena *arena);
void level_list_forget_standings(LevelList *list);
// Each gives an entry's index, or -1.
int level_list_find(const LevelList *list, const char *id);
int level_list_find_kind(const LevelList *list, EntryKind kind);
const Entry *level_list_random(const LevelList *list);
// Where a player with no other wish would start.
int level_list_opening(const LevelList *list);

// Among the shipped levels, the user's own and "random", which come round in that order.
int level_list_step(const LevelList *list, int index, int step);
// To the start of the next heading's levels, or of the previous one's.
int level_list_leap(const LevelList *list, int index, int step);

static inline int level_list_count_shipped(const LevelList *list) {
    return list->first_own - list->first_shipped;
}

static inline bool entry_is_run(const Entry *entry) {
    return entry->kind == ENTRY_RUN || entry->kind == ENTRY_DAILY_RUN;
}

static inline bool entry_is_daily(const Entry *entry) {
    return entry->kind == ENTRY_DAILY || entry->kind == ENTRY_DAILY_RUN;
}

static inline bool entry_has_medals(const Entry *entry, const Game *game) {
    return game->goals && entry->kind != ENTRY_SAVED && !entry_is_run(entry);
}

#endif
