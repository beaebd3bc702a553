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

// Each line is drawn from the last corner kept. Testing a tile's two neighbours instead would drop
// one tile after another until the route cut through a wall.
int smoothing_keep_corners(const Grid *grid, Tile *route, int count) {
    if (count < 3)
        return count;
    int kept = 1;
    Cost walked = straight_walk_cost(grid, route[0], route[1]);
    for (int index = 2; index < count; index++) {
        Cost step = straight_walk_cost(grid, route[index - 1], route[index]);
        Cost direct = straight_walk_cost(grid, route[kept - 1], route[index]);
        if (direct != COST_UNREACHED && direct - step <= walked) {
            walked = direct;
        } else {
            route[kept++] = route[index - 1];
            walked = step;
        }
    }
    route[kept++] = route[count - 1];
    return kept;
}
