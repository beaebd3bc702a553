// The thoughts layer: who got which job at what cost, and the solver's plan.
#ifndef LEMMINGS_VIEW_PANEL_H
#define LEMMINGS_VIEW_PANEL_H

#include "lemmings/view/view.h"

void lemmings_write_panel(const LemmingsPicture *picture);

#endif
