// The shortest way, whoever is watching.
#ifndef STEALTH_BRAINS_RUSH_H
#define STEALTH_BRAINS_RUSH_H

#include "stealth/brains/plan.h"

Command stealth_choose_as_rush(Mind *mind, const World *world);
// At a run for PURPOSE_RUSH. For PURPOSE_STROLL it sneaks, and knocks out whoever is in the way.
Command stealth_go_straight(Mind *mind, const StealthState *game, Purpose purpose);

#endif
