#ifndef TICTACTOE_CLI_SOLVE_H
#define TICTACTOE_CLI_SOLVE_H

#include "cli/subcommand.h"

extern const Subcommand tictactoe_subcommands[];

#endif
