// The game files under the state folder. An unfinished game is `saved/GAME-N.game`, and whoever is
// playing it holds a lock on `saved/.GAME-N.lock`, so no other copy of the program offers it or
// writes over it. The replays of best scores are in `best/`.
#ifndef UI_PLAY_SAVING_SAVES_H
#define UI_PLAY_SAVING_SAVES_H

#include <limits.h>

#include "engine/game.h"
#include "engine/level/level.h"
#include "engine/progress_record.h"

typedef struct {
    const Game *game;
    char path[PATH_MAX];
    char level[LEVEL_TEXT_BYTES]; // as the library names it; empty for a run
    char summary[96];             // "Crossroads, tick 812, score 340"; safe to print
    bool is_run, is_damaged;
} Save;

typedef struct {
    Save *saves;
    int count;
} SaveList;

// The right to one of those files. Zeroed, to none.
typedef struct {
    char path[PATH_MAX];
    int lock;
} SaveSlot;

// Those that nobody is playing: the newest first, and any that cannot be read last.
SaveList saves_list(Arena *arena);
// The one that a game or a run of this kind would take the place of. False if there is none.
bool saves_find_rival(const Game *game, bool is_run, Save *found);
// Takes it off the list. It stays on disk as `saved/replaced/GAME.game`, until the next does.
void saves_set_aside(const Save *save);

// Each returns 0 or an errno, which is EWOULDBLOCK if another copy is playing that game.
int save_slot_claim_new(SaveSlot *slot, const Game *game);
int save_slot_claim(SaveSlot *slot, const char *path);
void save_slot_release(SaveSlot *slot);

// Where the replay of a best belongs. False if there is no state folder.
bool saves_best_path(const Record *record, char path[PATH_MAX]);
// Likewise, but false unless it is there.
bool saves_find_best(const Record *record, char path[PATH_MAX]);

#endif
