// What has just happened, for the picture to show: a meal, a shot, an alarm. The rules write these
// and never read them. They are part of the state, so a rewind brings them back.
#ifndef ENGINE_HAPPENING_H
#define ENGINE_HAPPENING_H

#include "core/point.h"

enum { MOST_HAPPENINGS = 48 };

typedef struct {
    int32_t kind; // a row of the game's table of effects
    Point at, from;
    int32_t value; // a number to show, or a radius in tiles
    int32_t tick;  // filled in, to as many bits as fit
} Happening;

// A ring, in which the newest take the place of the oldest.
typedef struct {
    int32_t tick, count, next;
    Happening ring[MOST_HAPPENINGS];
} Happenings;

// Does nothing with NULL, which is what a copy of the rules that is looking ahead has.
static inline void happenings_note(Happenings *happenings, Happening happening) {
    if (!happenings)
        return;
    happening.tick = happenings->tick;
    happenings->ring[happenings->next] = happening;
    happenings->next = (happenings->next + 1) % MOST_HAPPENINGS;
    happenings->count += happenings->count < MOST_HAPPENINGS;
}

#endif
