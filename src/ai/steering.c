#include "ai/steering.h"

static bool is_free(Footing footing, Direction direction) {
    return footing.moves >> direction & 1;
}

// The step that most lowers the distance to a point times `sign`, if it gets below `least`.
static Direction descend(Footing footing, Point point, int sign, int least) {
    Direction best = NO_DIRECTION;
    for (int way = 0; way < EIGHT_WAYS; way++) {
        int distance = sign * point_distance_squared(point_step(footing.at, way), point);
        if (is_free(footing, way) && distance < least) {
            best = way;
            least = distance;
        }
    }
    return best;
}

Direction steering_chase(Footing footing, Point target) {
    return descend(footing, target, 1, point_distance_squared(footing.at, target));
}

Direction steering_evade(Footing footing, Point threat) {
    return descend(footing, threat, -1, -point_distance_squared(footing.at, threat));
}

Footing steering_onward(Footing footing, Direction heading) {
    unsigned straight = footing.moves & ((1U << FOUR_WAYS) - 1);
    unsigned ahead = straight & ~(1U << steering_turn(heading, EIGHT_WAYS / 2));
    return (Footing){footing.at, ahead ? ahead : straight};
}

Direction steering_press_on(Footing footing, Point target) {
    return descend(footing, target, 1, INT32_MAX);
}

Direction steering_err(Footing footing, Direction meant, int error_percent, Random *random) {
    if (!footing.moves || error_percent == 0 || !random_percent(random, error_percent))
        return meant;
    Direction way;
    do
        way = random_below(random, EIGHT_WAYS);
    while (!is_free(footing, way));
    return way;
}

static void add_pull(Pulls *pulls, Pull pull, Direction direction, int strength) {
    if (direction == NO_DIRECTION)
        return;
    Point offset = direction_offset(direction), force = {offset.x * strength, offset.y * strength};
    pulls->each[pull] = point_add(pulls->each[pull], force);
    pulls->sum = point_add(pulls->sum, force);
}

Pulls steering_flock_pulls(Point at, const Flockmate *mates, int count, Point goal) {
    enum { SEPARATION = 2, COHESION = 2, ALIGNMENT = 1, GOAL = 5 };
    Pulls pulls = {0};
    add_pull(&pulls, PULL_GOAL, steering_face(at, goal), GOAL * max_int(count, 1));
    for (const Flockmate *mate = mates; mate < mates + count; mate++) {
        if (point_chebyshev(at, mate->at) <= 1)
            add_pull(&pulls, PULL_SEPARATION, steering_face(mate->at, at), SEPARATION);
        else
            add_pull(&pulls, PULL_COHESION, steering_face(at, mate->at), COHESION);
        add_pull(&pulls, PULL_ALIGNMENT, mate->heading, ALIGNMENT);
    }
    return pulls;
}

Direction steering_flock(Footing footing, const Pulls *pulls) {
    return steering_chase(footing, point_add(footing.at, pulls->sum));
}

Direction steering_pattern(const Pattern *pattern, Direction first, int tick) {
    return steering_turn(first, pattern->turns[tick / pattern->hold % pattern->length]);
}

// Diagonal d + 4 lies between the straight directions d and d + 1.
Direction steering_turn(Direction heading, int eighths) {
    int angle = heading % FOUR_WAYS * 2 + heading / FOUR_WAYS;
    angle = wrap_int(angle + eighths, EIGHT_WAYS);
    return angle / 2 + angle % 2 * FOUR_WAYS;
}

// 2/5 is close to the tangent of 22.5 degrees, where one direction gives way to the next.
Direction steering_face(Point from, Point to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    return direction_between(from, (Point){5 * across < 2 * down ? from.x : to.x,
                                           5 * down < 2 * across ? from.y : to.y});
}
