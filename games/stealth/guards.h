// How each kind of guard thinks and acts, once a turn, on what its blackboard says.
#ifndef STEALTH_GUARDS_H
#define STEALTH_GUARDS_H

#include "ai/utility.h"
#include "stealth/state.h"

void stealth_build_trees(Stealth *game);

void stealth_run_watchman(Actor actor);
void stealth_run_archer(Actor actor);
void stealth_run_dog(Actor actor);
void stealth_run_sentry(Actor actor);
void stealth_run_rat(Actor actor);
// The lower branches of the watchman's tree: what archers and dogs do with no foe in sight.
void stealth_run_routine(Actor actor);

// Where his sweep points this turn.
Direction stealth_sweep_facing(const Stealth *game, const Guard *guard);

extern const UtilityOption stealth_archer_options[ARCHER_OPTIONS];
extern const char *const stealth_archer_input_names[ARCHER_INPUTS];

#endif
