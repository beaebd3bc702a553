#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "cli/options.h"

int run_print(const Options *options);

#endif
