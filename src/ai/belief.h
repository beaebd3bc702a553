// A probability map of where a lost target may be. It spreads as the target could have moved, and
// is cleared wherever the seeker looks, so its peaks are the places worth searching next.
#ifndef AI_BELIEF_H
#define AI_BELIEF_H

#include "core/grid.h"

enum {
    BELIEF_RADIUS = 12,
    BELIEF_SIDE = 2 * BELIEF_RADIUS + 1,
    BELIEF_MOST = 60000, // what spreading scales the likeliest tile to
    BELIEF_SHADE = BELIEF_MOST / 9,
};

// It covers a window around the last sighting, so its cost does not depend on the board. Only the
// ratios between weights mean anything. Empty when zeroed.
typedef struct {
    Rect window;
    uint16_t weight[BELIEF_SIDE * BELIEF_SIDE + 1]; // the odd one out leaves the struct unpadded
} Belief;

// The target was here, and more likely than not went on towards `heading` (or NO_DIRECTION).
void belief_begin(Belief *belief, const Grid *grid, Point at, Direction heading);
// One four-way step, in any direction or none.
void belief_spread(Belief *belief, const Grid *grid);
void belief_clear(Belief *belief, Point at);
// Takes in what another seeker has ruled out since the same sighting.
void belief_merge(Belief *belief, const Belief *other);
// Leaves only what a picture shows: each weight becomes 1 to 9 shades by its share of the greatest,
// or nothing if that share is a fiftieth or less.
void belief_round(Belief *belief);

// 0 outside the window.
int belief_at(const Belief *belief, Point at);
// The likeliest tile that is more than `spacing` from each of those `taken`. False if none is left.
bool belief_peak(const Belief *belief, const Point *taken, int taken_count, int spacing,
                 Point *peak);

#endif
