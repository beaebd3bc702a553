// Strolls in until a guard is hostile, and until none is, hides and flees as the ghost does.
#ifndef STEALTH_BRAINS_DAREDEVIL_H
#define STEALTH_BRAINS_DAREDEVIL_H

#include "engine/mind.h"

Command stealth_choose_as_daredevil(Mind *mind, const World *world);

#endif
