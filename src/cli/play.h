#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/options.h"
#include "ui/app.h"

// Runs on the terminal, and then says what went wrong. Returns the exit status.
int open_screen(App app, const Setup *setup, const Options *options);

int run_game(const Options *options);
int run_run(const Options *options);
void run_write_games(Pen *pen);
int run_demo(const Options *options);
int run_race(const Options *options);

#endif
