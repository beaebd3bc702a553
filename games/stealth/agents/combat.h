// Blows, arrows and stones, and where to run from them.
#ifndef STEALTH_AGENTS_COMBAT_H
#define STEALTH_AGENTS_COMBAT_H

#include "stealth/rules/state.h"

enum { STONE_DAMAGE = 3 };

// He must see the thief.
void stealth_wound_thief(Actor actor);
// The same, if the thief is beside him and he has rested since his last blow.
bool stealth_strike_if_ready(Actor actor);
void stealth_hit_with_stone(Actor actor, Point thrown_from);
void stealth_lay_out(Actor actor);
// One turn's run to somewhere within `steps` that is hidden from where he last saw the thief.
void stealth_take_refuge(Actor actor, int steps);

#endif
