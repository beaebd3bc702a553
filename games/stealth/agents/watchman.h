// The watchman's behaviour tree and its leaves. Its lower branches are the routine of archers and
// dogs, when they have no foe in sight.
#ifndef STEALTH_AGENTS_WATCHMAN_H
#define STEALTH_AGENTS_WATCHMAN_H

#include "stealth/rules/state.h"

const BehaviourTree *stealth_tree_of(const StealthState *game, const Guard *guard);
void stealth_run_tree(Actor actor);

#endif
