// For a person: what Enter would do, and how things stand.
#ifndef LEMMINGS_VIEW_WHY_H
#define LEMMINGS_VIEW_WHY_H

#include "lemmings/view/view.h"

// Also sets the picture's `chosen`.
void lemmings_write_why(LemmingsPicture *picture);

#endif
