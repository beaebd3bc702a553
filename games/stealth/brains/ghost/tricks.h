// When no gap will come by itself, the ghost makes one. It samples stones and knockouts from the
// places that it can reach unseen, and forecasts what would follow each.
#ifndef STEALTH_BRAINS_GHOST_TRICKS_H
#define STEALTH_BRAINS_GHOST_TRICKS_H

#include "stealth/brains/mind.h"

// Starts from the last flood, which it overwrites. False if no trick opens the way.
bool stealth_plan_trick(StealthMind *scheme, const StealthState *game, Random *dice);

#endif
