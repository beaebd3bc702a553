// What a player can see. That includes the guards' minds, and all that a look-ahead rests on.
#ifndef STEALTH_RULES_OBSERVATION_H
#define STEALTH_RULES_OBSERVATION_H

#include "stealth/rules/state.h"

// One thing about a guard, as both the observation and his panel give it: a word if it has one, or
// else a place or a number.
typedef struct {
    const char *name;
    int value;
    bool is_place; // the value is a Tile
    const char *word;
} Reading;

enum { MOST_READINGS = 48 };

extern const char *const stealth_fact_names[FACT_COUNT];

// Lists his clocks, counters and facts, leaving out those that are idle. Returns how many.
int stealth_list_readings(const StealthState *game, const Guard *guard, Reading *readings);

char stealth_terrain(const World *world, Point at);
void stealth_observe(const World *world, int seat, Json *json);
uint64_t stealth_state_fingerprint(const World *world);
void stealth_report(const World *world, Json *json);

#endif
