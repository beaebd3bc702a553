#include "ai/follower.h"

#include "ai/smoothing.h"

static Point along_leg(const Follower *follower, Size size, int steps) {
    return smoothing_follow(point_of(size, follower->corners[follower->leg]),
                            point_of(size, follower->corners[follower->leg + 1]), steps);
}

// A walker who has been jostled one step along his line, either way, is still on his route.
static bool find_place_on_leg(Follower *follower, Size size, Tile at) {
    for (int steps = max_int(follower->steps - 1, 0); steps <= follower->steps + 1; steps++) {
        if (tile_of(size, along_leg(follower, size, steps)) != at)
            continue;
        follower->steps = steps - 1;
        follower_advance(follower, size);
        return true;
    }
    return false;
}

static bool keeps_to_route(Follower *follower, const Roads *roads, Tile at, Tile goal) {
    Size size = roads->grid->size;
    if (follower->searches == 0 || follower->goal != goal || follower->version != roads->version)
        return false;
    if (follower->corner_count == 0)
        return at == follower->start;
    if (follower_has_next(follower) && !find_place_on_leg(follower, size, at))
        return false;
    return follower_has_next(follower) || at == goal;
}

// Smoothing costs the square of a straight leg's length, so a long route is taken in stretches.
static void keep_corners(Follower *follower, const Roads *roads, int count) {
    enum { STRETCH = 64 };
    follower->corners[follower->corner_count++] = roads->route[0];
    for (int first = 0; first + 1 < count && follower->corner_count < FOLLOWER_MAX_CORNERS;
         first += STRETCH) {
        Tile *stretch = &roads->route[first];
        int kept =
            smoothing_keep_corners(roads->grid, stretch, min_int(STRETCH + 1, count - first));
        for (int index = 1; index < kept && follower->corner_count < FOLLOWER_MAX_CORNERS; index++)
            follower->corners[follower->corner_count++] = stretch[index];
    }
}

static void plan(Follower *follower, const Roads *roads, Tile at, Tile goal) {
    *follower = (Follower){at, goal, roads->version, follower->searches + 1};
    if (astar_search(roads->search, roads->grid, follower_query(follower)) != SEARCH_FOUND)
        return;
    int count = search_route(roads->search, goal, roads->route, size_area(roads->grid->size));
    keep_corners(follower, roads, count);
}

bool follower_aim(Follower *follower, const Roads *roads, Tile at, Tile goal) {
    if (!keeps_to_route(follower, roads, at, goal))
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
