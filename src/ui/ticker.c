#include "ui/ticker.h"

#include "core/numbers.h"

enum { SLOWEST = -3 };
#define CATCH_UP_TIME (10 * MILLISECOND)

static const struct {
    const char *name;
    int eighths; // of normal speed; 0 for no limit
} speeds[] = {{"1/8x", 1}, {"1/4x", 2},  {"1/2x", 4},  {"1x", 8},      {"2x", 16}, {"4x", 32},
              {"8x", 64},  {"16x", 128}, {"64x", 512}, {"256x", 2048}, {"max", 0}};

void ticker_change_speed(Ticker *ticker, int steps) {
    ticker->speed = clamp_int(ticker->speed + steps, SLOWEST, SLOWEST + COUNT_OF(speeds) - 1);
    Microseconds soonest = clock_now() + ticker_interval(ticker);
    if (ticker->due != NEVER && ticker->due > soonest)
        ticker->due = soonest;
}

const char *ticker_speed_name(const Ticker *ticker) {
    return speeds[ticker->speed - SLOWEST].name;
}

Microseconds ticker_interval(const Ticker *ticker) {
    int eighths = speeds[ticker->speed - SLOWEST].eighths;
    return eighths ? ticker->normal * 8 / eighths : 0;
}

void ticker_start(Ticker *ticker, Microseconds delay) {
    if (ticker->due == NEVER)
        ticker->due = clock_now() + delay;
}

void ticker_stop(Ticker *ticker) {
    ticker->due = NEVER;
}

// A little lateness is made up, to keep the rate true. Time lost to a long search is not, or the
// game would lurch ahead.
void ticker_advance(Ticker *ticker, Microseconds now) {
    if (ticker->due == NEVER)
        return;
    ticker->due = (now - ticker->due > CATCH_UP_TIME ? now : ticker->due) + ticker_interval(ticker);
}
