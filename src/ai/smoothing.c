#include "ai/smoothing.h"

#include "ai/cost_map.h"

static int divide_to_nearest(int value, int divisor) {
    return sign_int(value) * ((2 * abs(value) + divisor) / (2 * divisor));
}

Point smoothing_follow(Point from, Point to, int steps) {
    int length = point_chebyshev(from, to);
    if (steps >= length)
        return to;
    return (Point){from.x + divide_to_nearest((to.x - from.x) * steps, length),
                   from.y + divide_to_nearest((to.y - from.y) * steps, length)};
}

// COST_UNREACHED if any step of the straight walk is illegal.
static Cost straight_walk_cost(const Grid *grid, Tile first, Tile last) {
    Point from = point_of(grid->size, first), to = point_of(grid->size, last), at = from;
    Cost cost = 0;
    for (int steps = 1; !point_equal(at, to); steps++) {
        Point next = smoothing_follow(from, to, steps);
        Direction direction = direction_between(at, next);
        if (!grid_can_step(grid, tile_of(grid->size, at), direction))
            return COST_UNREACHED;
        cost += cost_of_step(direction) * grid->weight[tile_of(grid->size, next)];
        at = next;
    }
    return cost;
}

// Trying a line takes as long as it is, so a long one grows by leaps, and they shrink on a miss.
int smoothing_reach(const Grid *grid, const Tile *route, int count) {
    int reach = 1;
    Cost skipped = cost_of_route(grid, route, 2);
    for (int leap = 1; leap > 0 && reach < count - 1;) {
        int further = min_int(reach + leap, count - 1);
        Cost cost = skipped + cost_of_route(grid, route + reach, further - reach + 1);
        if (straight_walk_cost(grid, route[0], route[further]) <= cost) {
            reach = further;
            skipped = cost;
            leap = 1 + reach / 16;
        } else {
            leap /= 2;
        }
    }
    return reach;
}

// Each line is drawn from the last corner kept. Testing a tile's two neighbours instead would drop
// one tile after another until the route cut through a wall.
int smoothing_keep_corners(const Grid *grid, Tile *route, int count) {
    int kept = min_int(count, 1);
    for (int index = 0; index < count - 1;) {
        index += smoothing_reach(grid, route + index, count - index);
        route[kept++] = route[index];
    }
    return kept;
}
