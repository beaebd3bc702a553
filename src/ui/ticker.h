// When the next tick is due, at a speed from slow motion to as fast as the machine runs.
#ifndef UI_TICKER_H
#define UI_TICKER_H

#include <stdbool.h>

#include "core/clock.h"

typedef struct {
    int speed;           // 0 is normal; each step up is faster
    Microseconds normal; // between ticks at normal speed
    Microseconds due;    // NEVER while stopped
} Ticker;

void ticker_change_speed(Ticker *ticker, int steps);
const char *ticker_speed_name(const Ticker *ticker);
Microseconds ticker_interval(const Ticker *ticker);

// Starts a stopped ticker; a running one is left as it is.
void ticker_start(Ticker *ticker, Microseconds delay);
void ticker_stop(Ticker *ticker);
// Call after each tick.
void ticker_advance(Ticker *ticker, Microseconds now);

#endif
