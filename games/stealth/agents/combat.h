// Blows, arrows and stones, and where to run from them.
#ifndef STEALTH_AGENTS_COMBAT_H
#define STEALTH_AGENTS_COMBAT_H

#include "stealth/rules/state.h"

enum { STONE_DAMAGE = 3 };

// He must see the thief.
void stealth_wound_thief(Actor actor);
// The step that closes on a thief whom he sees; NO_DIRECTION if he is already beside him.
Direction stealth_lunge_step(Actor actor);
// Whether he faces a foe, and that step would bring him within reach.
bool stealth_can_lunge(Actor actor);
void stealth_hit_with_stone(Actor actor, Point thrown_from);
void stealth_lay_out(Actor actor);
// He wakes knowing nothing of the thief, and meanwhile is no body to be found.
void stealth_put_to_sleep(Actor actor);
// One turn's run to somewhere within `steps` that is hidden from where he last saw the thief.
void stealth_take_refuge(Actor actor, int steps);

#endif
