#ifndef CLI_TOUR_H
#define CLI_TOUR_H

#include "cli/options.h"

int run_tour(const Options *options);
void tour_write_lessons(Pen *pen);

#endif
