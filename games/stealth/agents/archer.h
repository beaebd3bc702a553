// The archer has no order of priorities. Each turn he scores five options and takes the best.
#ifndef STEALTH_AGENTS_ARCHER_H
#define STEALTH_AGENTS_ARCHER_H

#include "ai/utility.h"
#include "stealth/rules/state.h"

extern const UtilityOption stealth_archer_options[ARCHER_OPTIONS];
extern const char *const stealth_archer_input_names[ARCHER_INPUTS];

void stealth_run_archer(Actor actor);

#endif
