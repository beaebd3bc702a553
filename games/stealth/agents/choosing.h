// The three ways for a node to pick one of its children: scores, arrows and plans.
#ifndef STEALTH_AGENTS_CHOOSING_H
#define STEALTH_AGENTS_CHOOSING_H

#include "stealth/rules/state.h"

// A child, CHOICE_NONE or CHOICE_DONE. What it weighed goes into `weighing`.
int stealth_choose(Actor actor, const Chooser *chooser, Incumbent incumbent, Weighing *weighing);

#endif
