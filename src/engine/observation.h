// What a seat can see, as one line of JSON. `sim --trace` prints it.
#ifndef ENGINE_OBSERVATION_H
#define ENGINE_OBSERVATION_H

#include "engine/match.h"

void observation_write(const Match *match, int seat, FILE *out);

#endif
