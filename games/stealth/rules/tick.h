// The guards' part of a tick. Each senses, thinks and acts, unless the thief has taken only the
// first of two running steps.
#ifndef STEALTH_RULES_TICK_H
#define STEALTH_RULES_TICK_H

#include "stealth/rules/state.h"

void stealth_step(World *world);
// In a look-ahead: a command or a wait, and then the tick.
const char *stealth_play(StealthState *game, Command command);
// The keenest mood among the guards who see the thief; CALM if none does.
Mood stealth_attention(const StealthState *game);
// Whether any guard is hostile.
bool stealth_is_hunted(const StealthState *game);

#endif
