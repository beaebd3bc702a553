// Path following: walk a smoothed eight-way A* route, and search again only when that is needed.
#ifndef AI_FOLLOWER_H
#define AI_FOLLOWER_H

#include "ai/astar.h"

enum { FOLLOWER_MAX_CORNERS = 32 };

// What all the followers on one grid share.
typedef struct {
    const Grid *grid;
    int32_t version; // its owner changes this whenever the grid changes
    Search *search;
    Tile *route; // room for every tile
} Roads;

// Has no route when zeroed.
typedef struct {
    Tile start, goal; // of the last search
    int32_t version, searches;
    Tile corners[FOLLOWER_MAX_CORNERS];
    int32_t corner_count, leg, steps; // it is `steps` along the line from corners[leg]
} Follower;

// Makes sure of a route from `at` to `goal`, or returns false. It searches if the goal or the
// grid has changed, if the walker has left the route, or past the last corner that it could keep.
bool follower_aim(Follower *follower, const Roads *roads, Tile at, Tile goal);
// The last search, so that it can be run again.
PathQuery follower_query(const Follower *follower);

bool follower_has_next(const Follower *follower);
// The tile to step to, while there is one. Call follower_advance once the step has been taken.
Point follower_next(const Follower *follower, Size size);
void follower_advance(Follower *follower, Size size);

#endif
