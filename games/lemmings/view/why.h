// The line that says why.
#ifndef LEMMINGS_VIEW_WHY_H
#define LEMMINGS_VIEW_WHY_H

#include "lemmings/view/view.h"

void lemmings_write_why(const LemmingsPicture *picture);

#endif
