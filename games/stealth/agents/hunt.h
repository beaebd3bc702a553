// The search for a thief who has been lost: each guard's belief, and who looks where.
#ifndef STEALTH_AGENTS_HUNT_H
#define STEALTH_AGENTS_HUNT_H

#include "stealth/rules/state.h"

// A turn passes: the thief may have gone further, but he is not where the guard is looking.
void stealth_update_belief(Actor actor);
// Pools what those in earshot know, and gives each who has no errand a FACT_PEAK or a FACT_EXIT.
void stealth_split_search(Actor actor);
// Ends his errand to FACT_PEAK.
void stealth_rule_out_peak(Actor actor);

#endif
