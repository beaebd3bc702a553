#ifndef LAB_CLI_PATH_H
#define LAB_CLI_PATH_H

#include "cli/subcommand.h"

extern const Subcommand lab_subcommands[];

#endif
