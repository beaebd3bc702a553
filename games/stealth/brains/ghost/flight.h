// Once the ghost has been seen, guards react to it and no forecast without it holds. So it plays
// whole flights through the real rules, and takes the one that ends best.
#ifndef STEALTH_BRAINS_GHOST_FLIGHT_H
#define STEALTH_BRAINS_GHOST_FLIGHT_H

#include "stealth/brains/mind.h"

void stealth_plan_flight(StealthMind *scheme, const StealthState *game, Purpose purpose,
                         Random *dice);

#endif
