// The thoughts layer: the inspected guard's tree, scores or steering, and how the thief stands.
#ifndef STEALTH_VIEW_PANEL_H
#define STEALTH_VIEW_PANEL_H

#include "stealth/rules/state.h"

void stealth_draw_panel(Scene *scene);
// NULL if no tree made his last decision.
const BehaviourTree *stealth_tree_in_use(const StealthState *game, const Guard *guard);

#endif
