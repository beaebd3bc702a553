// `gridwit gomocup`: the master as a Gomocup engine, on standard input and output.
#ifndef TICTACTOE_CLI_SERVE_H
#define TICTACTOE_CLI_SERVE_H

#include "cli/subcommand.h"

int serve_gomocup(const Options *options);

#endif
