// The conditions that a mind may ask about. Each reads only the guard and what he knows.
#ifndef STEALTH_AGENTS_MEASURES_H
#define STEALTH_AGENTS_MEASURES_H

#include "stealth/rules/state.h"

int stealth_measure(Actor actor, Measure measure);
// Fills in those that have a bit in `which`, and zeroes the rest.
void stealth_measure_all(Actor actor, Facts which, int32_t values[MEASURE_COUNT]);
bool stealth_passes(Actor actor, const Test *test);

#endif
