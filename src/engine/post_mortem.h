// How far a game that was not won had got, for the author of its level.
#ifndef ENGINE_POST_MORTEM_H
#define ENGINE_POST_MORTEM_H

#include "engine/mind.h"

struct PostMortem {
    int64_t progress;   // to compare attempts: higher is nearer to a win
    char account[1000]; // such as "it held until wave 3"
    const char *place;  // what happened at `at`, such as "its head was"; NULL if nowhere
    Point at;
};

#endif
