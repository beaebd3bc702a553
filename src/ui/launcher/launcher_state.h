// What the launcher knows, shared by its keys and its pictures.
#ifndef UI_LAUNCHER_LAUNCHER_STATE_H
#define UI_LAUNCHER_LAUNCHER_STATE_H

#include "ui/help.h"
#include "ui/launcher/level_list.h"
#include "ui/launcher/preview.h"

// What is on offer in one game, and what is chosen. Each choice is an index.
typedef struct {
    LevelList list;
    int entry, brain, opponent_in_race;
    int choice;   // of the game's main choice; -1 leaves it to the level
    int top_line; // of the list, as it was last drawn
} Picks;

enum { NO_SAVE = -1 };
enum { KEY_FOR_LIST = 'c', KEY_FOR_OWN_LEVELS = 'o', KEY_FOR_REPLAY = 'p' };

// Keys beyond those of the keyboard, for the parts of the screen that can be clicked.
enum {
    CLICK_LEFT = 512,
    CLICK_RIGHT,
    CLICK_CONTINUE, // just before the games, as on the screen
    CLICK_FIRST_GAME,
    CLICK_FIRST_ENTRY = 1024,
};

typedef enum {
    LAUNCH_NOTHING,
    LAUNCH_PLAY,
    LAUNCH_WATCH,
    LAUNCH_RACE,
    LAUNCH_REPLAY,
    LAUNCH_TOUR,
    LAUNCH_EDIT,
    LAUNCH_QUIT
} Launch;

typedef struct {
    App *app;
    Screen screen;
    Setup base;     // the seed, and whether the preview is paused
    uint64_t today; // the seed of the day's games
    int game;
    Picks *picks; // for each game
    SaveList saves;
    int save; // the one chosen under Continue, on the first screen; or NO_SAVE
    Arena lists;

    bool shows_list;
    bool shows_level; // on the first screen, in place of the autopilot, since it is being chosen
    bool shows_picks; // likewise the brains and the main choice
    bool shows_help;
    Help help;
    Launch launch;

    Preview preview;
    bool preview_is_stale;
    uint64_t previews_played;
} Launcher;

const Game *launcher_game(const Launcher *launcher);
Picks *launcher_picks(const Launcher *launcher);
Entry *launcher_entry(const Launcher *launcher);
// The saved game that Enter would bring back, or NULL.
const Save *launcher_save(const Launcher *launcher);
// Chooses its game too. They come round.
void launcher_choose_save(Launcher *launcher, int save);
// Finds the replay of the chosen entry's best.
bool launcher_find_replay(const Launcher *launcher, char path[PATH_MAX]);
// To play an entry of the chosen game, with what else is chosen.
Setup launcher_setup(const Launcher *launcher, const Entry *entry);
const Standing *launcher_standing(const Launcher *launcher, Entry *entry);
// What the preview is to show, unless that is a saved game.
Setup launcher_preview_setup(const Launcher *launcher);
// Reads the saved games and the user's levels again, and makes the lists, keeping to what was
// chosen in each.
void launcher_take_stock(Launcher *launcher);

#endif
