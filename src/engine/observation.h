// What a seat can see, as one line of JSON. `sim --trace` prints it, and a bot reads it.
#ifndef ENGINE_OBSERVATION_H
#define ENGINE_OBSERVATION_H

#include "engine/world.h"

// `refusal` is of the seat's last command, and `result` of a game that has ended; either may be
// NULL.
void observation_write(const World *world, int seat, const char *refusal, const char *result,
                       FILE *out);

#endif
