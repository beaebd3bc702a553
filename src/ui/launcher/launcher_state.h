// What the launcher knows, shared by its keys and its picture.
#ifndef UI_LAUNCHER_LAUNCHER_STATE_H
#define UI_LAUNCHER_LAUNCHER_STATE_H

#include "ui/animation.h"
#include "ui/app.h"
#include "ui/help.h"

// What is chosen for one game. Each is an index.
typedef struct {
    int level, brain, opponent_in_race;
    int choice;     // of the game's launcher setting; -1 leaves it to the level
    int own_choice; // the level's, to which `m` comes round again
} Picks;

// Keys beyond those of the keyboard, for the parts of the menu that can be clicked.
enum { CLICK_PREVIOUS_LEVEL = 512, CLICK_NEXT_LEVEL, CLICK_FIRST_GAME };

static inline Key launcher_game_key(int game) {
    return CLICK_FIRST_GAME + game;
}

typedef enum {
    LAUNCH_NOTHING,
    LAUNCH_PLAY,
    LAUNCH_WATCH,
    LAUNCH_RACE,
    LAUNCH_TOUR,
    LAUNCH_EDIT,
    LAUNCH_QUIT
} Launch;

typedef struct {
    App *app;
    Screen screen;
    Setup base; // the seed, and whether the preview is paused
    int game;
    Picks *picks; // for each game
    Launch launch;
    bool shows_help;
    Help help;

    Session preview;
    Animation animation;
    Board board; // as it was last drawn
    bool preview_is_stale;
    Microseconds preview_ended_at;
    char error[400]; // why the chosen level cannot be loaded
} Launcher;

const Game *launcher_game(const Launcher *launcher);
// The setting that the game offers here, or NULL.
const Setting *launcher_setting(const Game *game);
// Unassisted, as it stands or with any choice that the launcher offers.
bool launcher_has_won(const Progress *progress, const Game *game, const char *level);

#endif
