// The actions of a quiet night: walking a round, checking a noise, and searching.
#ifndef STEALTH_AGENTS_DEEDS_ROUNDS_H
#define STEALTH_AGENTS_DEEDS_ROUNDS_H

#include "stealth/agents/deeds/attempt.h"

BehaviourStatus stealth_do_walk_round(Attempt *attempt);
BehaviourStatus stealth_do_pause(Attempt *attempt);
BehaviourStatus stealth_do_patrol(Attempt *attempt);
BehaviourStatus stealth_do_sweep(Attempt *attempt);
BehaviourStatus stealth_do_wait(Attempt *attempt);
BehaviourStatus stealth_do_turn(Attempt *attempt);
BehaviourStatus stealth_do_pattern(Attempt *attempt);
BehaviourStatus stealth_do_say(Attempt *attempt);
BehaviourStatus stealth_do_stare(Attempt *attempt);
BehaviourStatus stealth_do_face_noise(Attempt *attempt);
BehaviourStatus stealth_do_go_to_noise(Attempt *attempt);
BehaviourStatus stealth_do_peer(Attempt *attempt);
BehaviourStatus stealth_do_shrug(Attempt *attempt);
BehaviourStatus stealth_do_listen(Attempt *attempt);
BehaviourStatus stealth_do_pick_spot(Attempt *attempt);
BehaviourStatus stealth_do_go_to_spot(Attempt *attempt);

#endif
