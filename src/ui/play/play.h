// The play screen, for one game, a race or the demo. play.c keeps time, and its parts share what is
// in play_state.h:
//
//     rounds/    starts and ends games, and skips ahead
//     controls/  reads the player, and carries out what they asked
//     picture/   draws the frame around a game
//     result/    the card, medals and par, and what help costs
//     saving/    keeps a game on disk, and opens it again
//     replay/    shows a game from a file
//     race/      two contestants side by side
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/app.h"
#include "ui/play/saving/saves.h"

// Returns when the player leaves, with `setup` as it then stands. False if the level is refused.
bool play_run(App *app, Setup *setup, Problems *problems);
// Goes on with a saved game. False if it is refused, or another copy has it; the file is then left
// as it is.
bool play_continue(App *app, const Save *save, Problems *problems);
// Plays back a game file.
bool play_watch(App *app, const char *path, Problems *problems);

#endif
