// A state machine's part of a guard's panel, and of his x-ray.
#ifndef STEALTH_VIEW_MACHINE_PANEL_H
#define STEALTH_VIEW_MACHINE_PANEL_H

#include "stealth/view/forecast.h"

// After so many of the arrows that it tries this turn.
void stealth_draw_machine(Pen *pen, const Forecast *forecast, const Weighing *weighing, int tried);
// Says what came of the last of those or, if there are none, where it begins.
void stealth_explain_arrow(Pen *pen, const Forecast *forecast, const Weighing *weighing, int tried);

#endif
