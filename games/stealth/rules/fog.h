// Under `fog on`, the screen, the observation and the brains are all given a copy of the game from
// which the guards that the thief can neither see nor hear are missing. So none can give one away.
#ifndef STEALTH_RULES_FOG_H
#define STEALTH_RULES_FOG_H

#include "stealth/rules/state.h"

// The world as the thief knows it, until the real one next changes. Without fog it is the same.
World stealth_known_world(const World *world);
// Whether a guard who stood there in silence would be missing from that world's game.
bool stealth_is_in_fog(const StealthState *known, Point at);
// What stands in for a missing guard: his kind, which the level states, and nothing else.
Guard stealth_unknown_guard(const StealthState *game, int index);

#endif
