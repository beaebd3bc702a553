#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

int run_help(const Options *options);
int run_tour_help(const Options *options);

#endif
