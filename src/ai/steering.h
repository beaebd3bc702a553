// Steering: choose one step by looking no further than the next tile. It is cheap and lively, and
// it gets stuck behind walls, which is when an agent needs a search instead.
#ifndef AI_STEERING_H
#define AI_STEERING_H

#include "core/point.h"
#include "core/random.h"

// Where an agent stands, and a bit for each Direction that it is free to step in.
typedef struct {
    Point at;
    unsigned moves;
} Footing;

// Each of these gives NO_DIRECTION when standing still is best.
Direction steering_chase(Footing footing, Point target);
// Any free step, `error_percent` of the time; otherwise the one that was `meant`.
Direction steering_err(Footing footing, Direction meant, int error_percent, Random *random);
// The four-way steps that a runner in a maze may take: any but back, unless there is no other.
Footing steering_onward(Footing footing, Direction heading);
// The free step that ends nearest to the target, even if standing still would be nearer.
Direction steering_press_on(Footing footing, Point target);
Direction steering_evade(Footing footing, Point threat);

typedef struct {
    Point at;
    Direction heading;
} Flockmate;

// Reynolds's three rules (do not crowd, keep together, go the same way) and a pull to a goal.
typedef enum { PULL_GOAL, PULL_SEPARATION, PULL_COHESION, PULL_ALIGNMENT, PULL_COUNT } Pull;

typedef struct {
    Point each[PULL_COUNT], sum;
} Pulls;

Pulls steering_flock_pulls(Point at, const Flockmate *mates, int count, Point goal);
// Chases the sum of the pulls.
Direction steering_flock(Footing footing, const Pulls *pulls);

// A fixed pattern, such as a sweep or a beat. It never looks at the world.
typedef struct {
    const int *turns; // from the first heading, in eighths of a circle clockwise
    int length;
    int hold; // ticks on each
} Pattern;

Direction steering_pattern(const Pattern *pattern, Direction first, int tick);

// Clockwise, in eighths of a circle.
Direction steering_turn(Direction heading, int eighths);
// The nearest of the eight directions to the line between two points; NO_DIRECTION if equal.
Direction steering_face(Point from, Point to);

#endif
