// Keys into commands, and what Enter would do.
#ifndef LEMMINGS_VIEW_CONTROLS_H
#define LEMMINGS_VIEW_CONTROLS_H

#include "lemmings/view/view.h"

Command lemmings_interpret(const World *world, View *view, Input input);
// The view's memory, with its part about Enter brought up to date.
LemmingsView *lemmings_preview_enter(const World *world, const View *view);

#endif
