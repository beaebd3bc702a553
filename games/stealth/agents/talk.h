// Guards who meet talk, and what one knows passes to the other.
#ifndef STEALTH_AGENTS_TALK_H
#define STEALTH_AGENTS_TALK_H

#include "stealth/rules/state.h"

// With somebody near, if either has a rule that matches.
void stealth_talk(Actor actor);
// What the thief has overheard within the last few turns, or NULL.
const Talk *stealth_overheard(const StealthState *game);

#endif
