// What the autopilots keep from one choice to the next.
#ifndef STEALTH_BRAINS_MIND_H
#define STEALTH_BRAINS_MIND_H

#include "engine/mind.h"
#include "stealth/brains/ghost/recollection.h"
#include "stealth/brains/ghost/trials.h"

typedef struct {
    Plan plan;
    Compass compass;
    // The rest is the ghost's.
    Recollection recollection;
    Foresight *foresight; // search space, opened when it is first needed
    Trials *trials;       // likewise search space
    int nearest;          // the fewest steps to go that any plan has come to, for the present goal
    int setbacks;         // plans in a row that came no nearer
    int dash_until;       // the turn until which it accepts being seen
    int next_raid;        // the turn before which it will not search for one again
    Point refuge;         // where its last escape was heading
    int64_t allowance;    // of nodes; it grows each turn, and thinking uses it up
    int64_t raid_allowance; // likewise, for raids
    bool may_raid;          // as the ghost may, and the daredevil may not
    bool surprised;         // the guards did not do as forecast, hence this plan
} StealthMind;

// A node is about a tile of a flood, and a guard's turn counts as some hundreds.
enum { BUDGET_STRIDE = 4000, ALLOWANCE_A_TICK = 100000, MOST_ALLOWANCE = 20000000 };
enum { RAID_ALLOWANCE_A_TICK = 200000, MOST_RAID_ALLOWANCE = 200000000 };
enum { UNFORGIVING_RAID_ALLOWANCE = 400000000 }; // to begin with

void *stealth_open_mind(Mind *mind, const World *world);
// Begins a choice, and starts afresh if the goal has changed. False if there is no way to it.
bool stealth_take_bearings(Mind *mind, const StealthState *game);

// Among very many guards a forecast is dear. Past its allowance the ghost makes do with less.
static inline bool stealth_may_think(const StealthMind *scheme) {
    const Budget *budget = scheme->foresight->future->budget;
    return !budget_exhausted(budget) && budget->spent <= scheme->allowance;
}

#endif
