#include "ai/landmarks.h"

#include "ai/flow_field.h"

// Records one landmark's distances, and returns the tile furthest from all landmarks so far.
static Tile record(const FlowField *field, int landmark, Bearings *bearings) {
    Tile furthest = NO_TILE;
    int32_t greatest = -1;
    for (int index = 0, count = flow_field_settled_count(field); index < count; index++) {
        Tile tile = flow_field_settled(field, index);
        Cost cost = flow_field_cost(field, tile);
        int32_t nearest = cost < INT32_MAX ? (int32_t)cost : INT32_MAX; // a cap only weakens it
        bearings[tile].from[landmark] = nearest;
        for (int earlier = 0; earlier < landmark; earlier++)
            nearest = min_int(nearest, bearings[tile].from[earlier]);
        if (nearest > greatest) {
            greatest = nearest;
            furthest = tile;
        }
    }
    return furthest;
}

const Bearings *landmarks_survey(const Grid *grid, Tile inside, Arena *arena) {
    Bearings *bearings = ARENA_ARRAY(arena, Bearings, size_area(grid->size));
    if (grid->weight[inside] == GRID_BLOCKED)
        return bearings;
    Arena scratch = {0};
    FlowField *field = flow_field_new(grid->size, &scratch);
    flow_field_build(field, grid, EIGHT_WAYS, &inside, 1);
    Tile next = flow_field_settled(field, flow_field_settled_count(field) - 1);
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        flow_field_build(field, grid, EIGHT_WAYS, &next, 1);
        next = record(field, landmark, bearings);
    }
    arena_free(&scratch);
    return bearings;
}
