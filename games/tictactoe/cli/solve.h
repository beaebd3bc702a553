// `gridwit solve WxH K [MOVE...]`: the value and best move of a tic-tac-toe position.
#ifndef TICTACTOE_CLI_SOLVE_H
#define TICTACTOE_CLI_SOLVE_H

#include "cli/subcommand.h"

int solve_position(const Options *options);

#endif
