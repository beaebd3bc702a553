// The actions of a fight: chasing, striking, shooting, fleeing and calling out.
#ifndef STEALTH_AGENTS_DEEDS_FIGHTING_H
#define STEALTH_AGENTS_DEEDS_FIGHTING_H

#include "stealth/agents/deeds/attempt.h"

BehaviourStatus stealth_do_watch(Attempt *attempt);
BehaviourStatus stealth_do_chase(Attempt *attempt);
BehaviourStatus stealth_do_lunge(Attempt *attempt);
BehaviourStatus stealth_do_strike(Attempt *attempt);
BehaviourStatus stealth_do_shoot(Attempt *attempt);
BehaviourStatus stealth_do_reload(Attempt *attempt);
BehaviourStatus stealth_do_take_cover(Attempt *attempt);
BehaviourStatus stealth_do_run_away(Attempt *attempt);
BehaviourStatus stealth_do_shout(Attempt *attempt);
BehaviourStatus stealth_do_call(Attempt *attempt);
BehaviourStatus stealth_do_squeak(Attempt *attempt);

#endif
