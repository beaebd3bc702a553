// Symmetric shadowcasting: if one floor tile sees another, the other sees it back.
#ifndef AI_SIGHT_H
#define AI_SIGHT_H

#include "core/point.h"

// `opaque` has a byte for each tile, non-zero where it blocks sight.
typedef struct {
    Size size;
    const uint8_t *opaque;
} SightMap;

// Enough room for everything within a radius.
#define SIGHT_CAPACITY(radius) ((2 * (radius) + 1) * (2 * (radius) + 1))

// Lists each tile in view once, with the viewer's own and the walls that face it, out to a circle
// of `radius` (distance squared at most radius squared). Returns how many.
int sight_cast(const SightMap *map, Point viewer, int radius, Point *seen);

// Whether sight_cast would list the floor tile `target`, at the cost of one line.
bool sight_reaches(const SightMap *map, Point viewer, Point target);

#endif
