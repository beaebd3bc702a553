// The sign that something is being worked out.
#ifndef UI_BUSY_H
#define UI_BUSY_H

#include "core/clock.h"

// Three columns, which change with the time.
static inline const char *busy_sign(void) {
    static const char *const signs[] = {"●··", "·●·", "··●", "·●·"};
    return signs[clock_now() / (200 * MILLISECOND) % 4];
}

#endif
