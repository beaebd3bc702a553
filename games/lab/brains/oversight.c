#include "lab/brains/oversight.h"

bool oversight_overestimates(const Pathfinder *finder, const FlowField *field, Tile tile) {
    return finder->method == LAB_ASTAR &&
           pathfinder_inspect(finder, tile).h > flow_field_cost(field, tile);
}

static int follow_field(const Pathfinder *finder, const FlowField *field, Tile *route) {
    int count = 0;
    Tile tile = route[count++] = finder->query.start;
    while (tile != finder->query.goal)
        route[count++] = tile += finder->grid->offset[flow_field_direction(field, tile)];
    return count;
}

// Expanding a tile opens the next, so the first on the route that is not closed is open.
static Tile first_left_open(const Oversight *oversight, const Pathfinder *finder) {
    for (int index = 0; index < oversight->shortest_count - 1; index++)
        if (pathfinder_inspect(finder, oversight->shortest[index]).kind == INSPECTED_OPEN)
            return oversight->shortest[index];
    return NO_TILE;
}

// At the latest this is the goal.
static Tile first_reached_dearly(const Oversight *oversight, const Pathfinder *finder) {
    Cost best = 0;
    for (int index = 1; index < oversight->shortest_count - 1; index++) {
        Tile tile = oversight->shortest[index];
        best += cost_of_route(finder->grid, &oversight->shortest[index - 1], 2);
        if (pathfinder_inspect(finder, tile).g > best)
            return tile;
    }
    return finder->query.goal;
}

void oversight_find(Oversight *oversight, const Pathfinder *finder, const FlowField *field) {
    oversight->shortest_count = follow_field(finder, field, oversight->shortest);
    Tile open = first_left_open(oversight, finder);
    // If A* had an open tile's estimate right, it was the cost so far that kept the tile waiting.
    bool is_to_blame = open != NO_TILE && (finder->method != LAB_ASTAR ||
                                           oversight_overestimates(finder, field, open));
    if (is_to_blame) {
        oversight->kind = OVERSIGHT_LEFT_OPEN;
        oversight->tile = open;
    } else if (finder->method == LAB_ASTAR) {
        oversight->kind = OVERSIGHT_CLOSED_EARLY;
        oversight->tile = first_reached_dearly(oversight, finder);
    } else {
        oversight->kind = OVERSIGHT_BLIND;
        oversight->tile = NO_TILE;
    }
}
