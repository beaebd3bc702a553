// The words of the command line: the program's own, and those that games register.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/subcommand.h"

// In the order of the help; NULL after the last. The first is meant if none is named.
const Subcommand *commands_at(int index);
// NULL if there is none.
const Subcommand *commands_find(const char *name);

#endif
