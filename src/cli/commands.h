// The commands. Each returns the program's exit status.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int run_play(const Options *options);
int run_demo(const Options *options);
int run_race(const Options *options);
int run_sim(const Options *options);
int run_list(const Options *options);
int run_check(const Options *options);
int run_help(const Options *options);

#endif
