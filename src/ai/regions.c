#include "ai/regions.h"

// Union and find: each tile points to an earlier one of its region, or to itself if it is first.
static Tile find_first(Tile *labels, Tile tile) {
    while (labels[tile] != tile)
        tile = labels[tile] = labels[labels[tile]];
    return tile;
}

static void join(Tile *labels, Tile one, Tile other) {
    one = find_first(labels, one);
    other = find_first(labels, other);
    labels[max_int(one, other)] = min_int(one, other);
}

void regions_label(const Grid *grid, Tile *labels) {
    int area = size_area(grid->size);
    for (Tile tile = 0; tile < area; tile++) {
        if (grid->weight[tile] == GRID_BLOCKED) {
            labels[tile] = NO_TILE;
            continue;
        }
        labels[tile] = grid_can_step(grid, tile, WEST) ? labels[tile - 1] : tile;
        // If the north-west is open too, north and west have been joined already.
        if (grid_can_step(grid, tile, NORTH) && !grid_can_step(grid, tile, NORTH_WEST))
            join(labels, tile, tile + grid->offset[NORTH]);
    }
    for (Tile tile = 0; tile < area; tile++)
        if (labels[tile] != NO_TILE)
            labels[tile] = labels[labels[tile]];
}
