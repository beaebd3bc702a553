// The play screen, for one game, a race or the demo. play.c keeps time, play_rounds.c starts and
// ends games, play_seek.c skips ahead, play_keys.c and play_pointer.c read the player,
// play_orders.c acts on what they asked, and play_picture.c draws. saving.c keeps the game on disk,
// and the playback files show one from there.
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/app.h"
#include "ui/play/saves.h"

// Returns when the player leaves, with `setup` as it then stands. False if the level is refused.
bool play_run(App *app, Setup *setup, Problems *problems);
// Goes on with a saved game. False if it is refused, or another copy has it; the file is then left
// as it is.
bool play_continue(App *app, const Save *save, Problems *problems);
// Plays back a game file.
bool play_watch(App *app, const char *path, Problems *problems);

#endif
