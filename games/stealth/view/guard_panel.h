// A guard's panel: his recent branches, the thinking of his coming turn, and his clocks.
#ifndef STEALTH_VIEW_GUARD_PANEL_H
#define STEALTH_VIEW_GUARD_PANEL_H

#include "engine/picture/paint_utility.h"
#include "stealth/view/forecast.h"

void stealth_draw_guard_panel(Scene *scene, const Forecast *forecast);
// The node from which to draw his tree, so as to show `open`.
int stealth_top_of_tree(const Forecast *forecast, int open);
UtilityChoice stealth_utility_choice(const Forecast *forecast, const Weighing *weighing);
// His tag, kind and mood.
void stealth_draw_guard_heading(Pen *pen, const StealthState *game, int index);
// So many of the pulls behind a step and, if that is more than there are, their sum.
void stealth_draw_pulls(Pen *pen, const Steer *steer, int count);
// "3 east, 2 north", or "none".
const char *stealth_pull_words(Point pull, char *words, size_t size);

#endif
