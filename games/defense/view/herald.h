// What the waves to come will bring, as fully as there is room for.
#ifndef DEFENSE_VIEW_HERALD_H
#define DEFENSE_VIEW_HERALD_H

#include "defense/view/view.h"

// The next few, on the top line.
void defense_list_waves(Pen *pen, const DefenseState *state);
// The very next, on a line of its own.
void defense_herald_wave(Pen *pen, const DefenseState *state);

#endif
