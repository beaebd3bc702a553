// The sentry keeps to his post and sweeps his gaze in a fixed pattern. He is the others' eyes.
#ifndef STEALTH_AGENTS_SENTRY_H
#define STEALTH_AGENTS_SENTRY_H

#include "stealth/rules/state.h"

void stealth_run_sentry(Actor actor);

#endif
