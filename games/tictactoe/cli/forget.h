// gridwit forget: the learner starts again from nothing.
#ifndef TICTACTOE_CLI_FORGET_H
#define TICTACTOE_CLI_FORGET_H

#include "cli/subcommand.h"

int forget_lore(const Options *options);

#endif
