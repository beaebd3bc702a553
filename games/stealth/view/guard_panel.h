// A guard's panel: the tree, scores or steering of his coming turn, and his clocks.
#ifndef STEALTH_VIEW_GUARD_PANEL_H
#define STEALTH_VIEW_GUARD_PANEL_H

#include "stealth/view/forecast.h"

void stealth_draw_guard_panel(Pen *pen, const StealthState *game, const Forecast *forecast);
// His tag, kind and mood.
void stealth_draw_guard_heading(Pen *pen, const StealthState *game, int index);
// So many of the pulls behind a step and, if that is more than there are, their sum.
void stealth_draw_pulls(Pen *pen, const Steer *steer, int count);
// "3 east, 2 north", or "none".
const char *stealth_pull_words(Point pull, char *words, size_t size);

#endif
