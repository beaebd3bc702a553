#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

int run_help(const Options *options);

#endif
