#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/options.h"

int run_play(const Options *options);
int run_demo(const Options *options);
int run_race(const Options *options);

#endif
