// Between the play screen and a game file: what is written beside a game, and opening one again.
#ifndef UI_PLAY_SAVING_PLAY_FILE_H
#define UI_PLAY_SAVING_PLAY_FILE_H

#include "ui/play/play_state.h"

// The notes may point into `origin`.
GameNotes play_file_notes(const Play *play, char origin[PATH_MAX]);

// The setup, with the level, seed and brain of its opening's file.
Setup play_file_setup(const Setup *setup);
// Whether the setup's level comes from a file that the player cannot claim.
bool play_file_lends_level(const Setup *setup);
// Plays the file into the game that has just been started with that setup.
bool play_file_open(Play *play, Problems *problems);
// The player takes the controls in a replay.
void play_file_take_over(Play *play);

#endif
