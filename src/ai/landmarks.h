// Landmarks: an estimate that knows about walls, for a map that will be asked many questions.
//
// Measure the true distance from a few far-flung tiles to everywhere. A route between two tiles
// cannot be shorter than the difference of their distances from a landmark, or it would be a short
// cut to it. So the greatest such difference never exaggerates.
#ifndef AI_LANDMARKS_H
#define AI_LANDMARKS_H

#include "ai/cost_map.h"

enum { LANDMARK_COUNT = 4 };

// One tile's distance from each landmark.
typedef struct Bearings {
    int32_t from[LANDMARK_COUNT];
} Bearings;

// Bearings for every tile of a grid without mud, in eight directions, at the price of one flow
// field a landmark. They are placed in the region of `inside`, and say nothing of any other.
const Bearings *landmarks_survey(const Grid *grid, Tile inside, Arena *arena);

static inline Cost landmarks_estimate(const Bearings *from, const Bearings *to) {
    int greatest = 0;
#pragma GCC unroll 4
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++)
        greatest = max_int(greatest, abs(from->from[landmark] - to->from[landmark]));
    return greatest;
}

#endif
