#include "ai/regions.h"

#include "ai/union_find.h"

// The labels are a union-find forest, which the last pass flattens: a parent is never a later tile.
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
            union_find_join(labels, tile, tile + grid->offset[NORTH]);
    }
    for (Tile tile = 0; tile < area; tile++)
        if (labels[tile] != NO_TILE)
            labels[tile] = labels[labels[tile]];
}
