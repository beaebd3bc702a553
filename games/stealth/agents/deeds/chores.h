// The actions that a planner chains: each goes somewhere, and changes a fact.
#ifndef STEALTH_AGENTS_DEEDS_CHORES_H
#define STEALTH_AGENTS_DEEDS_CHORES_H

#include "stealth/agents/deeds/attempt.h"

BehaviourStatus stealth_do_ring_bell(Attempt *attempt);
BehaviourStatus stealth_do_fetch_weapon(Attempt *attempt);
BehaviourStatus stealth_do_take_weapon(Attempt *attempt);
BehaviourStatus stealth_do_rouse(Attempt *attempt);
BehaviourStatus stealth_do_take_flame(Attempt *attempt);
BehaviourStatus stealth_do_strike_flint(Attempt *attempt);
BehaviourStatus stealth_do_relight(Attempt *attempt);

#endif
