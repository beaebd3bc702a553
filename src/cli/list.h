#ifndef CLI_LIST_H
#define CLI_LIST_H

#include "cli/options.h"

int run_list(const Options *options);
// The shipped ones and `random`, a paragraph for each tier, starting at that column.
void list_write_levels(Pen *pen, const Game *game, int column);

#endif
