#ifndef CLI_SIM_SIM_H
#define CLI_SIM_SIM_H

#include "cli/options.h"

int run_sim(const Options *options);

#endif
