#ifndef CLI_RENDER_H
#define CLI_RENDER_H

#include "cli/options.h"

int run_render(const Options *options);

#endif
