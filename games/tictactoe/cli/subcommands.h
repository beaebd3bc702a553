#ifndef TICTACTOE_CLI_SUBCOMMANDS_H
#define TICTACTOE_CLI_SUBCOMMANDS_H

#include "cli/subcommand.h"

extern const Subcommand tictactoe_subcommands[];

#endif
