// Making rectangles, and picking points in them. None is clipped to a board.
#ifndef CORE_RECT_H
#define CORE_RECT_H

#include "core/point.h"
#include "core/random.h"

// Larger by a margin on every side.
static inline Rect rect_grow(Rect rect, int margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline Rect rect_moved(Rect rect, Point by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

// The points that are at most `radius` king's moves from the centre.
static inline Rect rect_around(Point centre, int radius) {
    return rect_grow((Rect){centre.x, centre.y, 1, 1}, radius);
}

// The rectangle must not be empty.
static inline Point rect_random_point(Rect rect, Random *random) {
    int x = rect.x + random_below(random, rect.width);
    return (Point){x, rect.y + random_below(random, rect.height)};
}

#endif
