// A node of one guard's mind, at which the autopilot's game stops.
#ifndef STEALTH_VIEW_BREAKPOINT_H
#define STEALTH_VIEW_BREAKPOINT_H

#include "engine/picture/pen.h"
#include "engine/view.h"

// Moves on to the inspected guard's next node or the one before, by way of none.
void stealth_move_breakpoint(const World *world, View *view, int step);
const char *stealth_halts(const World *world, View *view);
// A line of the panel, if it is set on this guard.
void stealth_draw_breakpoint(Pen *pen, const World *world, const View *view, int guard);

#endif
