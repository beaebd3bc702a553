// Steering: each step is picked by where it leads, with no plan. Whoever sticks falls back on A*.
#ifndef STEALTH_AGENTS_DEEDS_STEERING_H
#define STEALTH_AGENTS_DEEDS_STEERING_H

#include "stealth/agents/deeds/attempt.h"

BehaviourStatus stealth_do_steer(Attempt *attempt);

#endif
