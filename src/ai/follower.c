#include "ai/follower.h"

#include <string.h>

#include "ai/smoothing.h"

static Point along_leg(const Follower *follower, Size size, int steps) {
    return smoothing_follow(point_of(size, follower->corners[follower->leg]),
                            point_of(size, follower->corners[follower->leg + 1]), steps);
}

static bool is_up_to_date(const Follower *follower, const Roads *roads, Tile at, Tile goal) {
    Size size = roads->grid->size;
    if (follower->searches == 0 || follower->goal != goal || follower->version != roads->version)
        return false;
    if (follower_has_next(follower))
        return tile_of(size, along_leg(follower, size, follower->steps)) == at;
    return at == (follower->corner_count > 0 ? goal : follower->start);
}

static void plan(Follower *follower, const Roads *roads, Tile at, Tile goal) {
    *follower = (Follower){at, goal, roads->version, follower->searches + 1};
    if (astar_search(roads->search, roads->grid, follower_query(follower)) != SEARCH_FOUND)
        return;
    int count = search_route(roads->search, goal, roads->route, size_area(roads->grid->size));
    count = smoothing_keep_corners(roads->grid, roads->route, count);
    follower->corner_count = min_int(count, FOLLOWER_MAX_CORNERS);
    memcpy(follower->corners, roads->route, (size_t)follower->corner_count * sizeof(Tile));
}

bool follower_aim(Follower *follower, const Roads *roads, Tile at, Tile goal) {
    if (!is_up_to_date(follower, roads, at, goal))
        plan(follower, roads, at, goal);
    return follower->corner_count > 0;
}

PathQuery follower_query(const Follower *follower) {
    return (PathQuery){follower->start, follower->goal, EIGHT_WAYS, .weight = 1};
}

bool follower_has_next(const Follower *follower) {
    return follower->leg + 1 < follower->corner_count;
}

Point follower_next(const Follower *follower, Size size) {
    return along_leg(follower, size, follower->steps + 1);
}

void follower_advance(Follower *follower, Size size) {
    bool at_corner =
        tile_of(size, follower_next(follower, size)) == follower->corners[follower->leg + 1];
    follower->leg += at_corner;
    follower->steps = at_corner ? 0 : follower->steps + 1;
}
