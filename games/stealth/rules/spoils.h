// What the thief takes from one house of a run to the next.
#ifndef STEALTH_RULES_SPOILS_H
#define STEALTH_RULES_SPOILS_H

#include "engine/run_rules.h"
#include "engine/world.h"

void stealth_carry(const World *world, Kit *kit);

#endif
