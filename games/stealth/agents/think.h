// Runs a guard's mind for a turn.
#ifndef STEALTH_AGENTS_THINK_H
#define STEALTH_AGENTS_THINK_H

#include "stealth/rules/state.h"

void stealth_think(Actor actor);

#endif
