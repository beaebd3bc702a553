// The commands. Each returns the program's exit status.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int command_play(const Options *options);
int command_demo(const Options *options);
int command_race(const Options *options);
int command_sim(const Options *options);
int command_list(const Options *options);
int command_check(const Options *options);
int command_solve(const Options *options);
int command_path(const Options *options);
int command_help(const Options *options);

#endif
