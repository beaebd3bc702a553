#ifndef CLI_LIST_H
#define CLI_LIST_H

#include "cli/options.h"

int run_list(const Options *options);

#endif
