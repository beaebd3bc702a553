// The screen that takes a viewer through lessons, one after another.
#ifndef UI_TOUR_TOUR_H
#define UI_TOUR_TOUR_H

#include "ui/app.h"

// Takes the app's lessons, or else the shipped ones. Returns when the viewer leaves.
void tour_run(App *app);

#endif
