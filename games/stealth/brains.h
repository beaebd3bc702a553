// The autopilots.
#ifndef STEALTH_BRAINS_H
#define STEALTH_BRAINS_H

#include "stealth/forecast.h"

// A mind's memory.
typedef struct {
    Plan plan;
    Compass compass;
    // The rest is the ghost's.
    Forecast forecast;
    int nearest;       // the fewest steps to go that any plan has come to, for the present goal
    int setbacks;      // plans in a row that came no nearer
    int dash_until;    // the turn until which it accepts being seen
    Point refuge;      // where its last escape was heading
    int64_t allowance; // of nodes; it grows each turn, and thinking uses it up
    bool surprised;    // the guards did not do as forecast, hence this plan
} Scheme;

// Among very many guards a forecast is dear. Past its allowance the ghost makes do with less.
static inline bool stealth_may_think(const Scheme *scheme) {
    const Budget *budget = scheme->forecast.budget;
    return !budget_exhausted(budget) && budget->spent <= scheme->allowance;
}

enum { BRAIN_RUSH, BRAIN_DAREDEVIL, BRAIN_GHOST };

extern const Brain stealth_brains[];

void *stealth_open_mind(Mind *mind, const World *world);

// Makes a plan, of at least one step unless the budget is cancelled.
void stealth_plan_as_ghost(Scheme *scheme, const Stealth *game, Random *dice);
// Looks for a stone or a blow that opens the way, starting from the forecast's flood, which it
// overwrites. False if there is none.
bool stealth_plan_trick(Scheme *scheme, const Stealth *game, Random *dice);
// For when being seen cannot be avoided: plays out many flights, and plans the best.
void stealth_plan_flight(Scheme *scheme, const Stealth *game, Purpose purpose, Random *dice);

#endif
