#ifndef CLI_EDIT_H
#define CLI_EDIT_H

#include "cli/options.h"

int run_edit(const Options *options);

#endif
