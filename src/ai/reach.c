#include "ai/reach.h"

void reach_from(Bfs *bfs, const Grid *grid, TileList sources) {
    bfs_begin(bfs);
    for (int index = 0; index < sources.count; index++)
        bfs_add_source(bfs, sources.tiles[index]);
    bfs_flood_grid(bfs, grid, FOUR_WAYS, NO_TILE);
}

void reach_within(Bfs *bfs, const Grid *grid, Tile source, int steps) {
    bfs_begin(bfs);
    bfs_add_source(bfs, source);
    // Each round expands the whole frontier, and so reaches one step further.
    for (int round = 0; round < steps; round++)
        bfs_resume_grid(bfs, grid, FOUR_WAYS, NO_TILE, bfs->reached - bfs->expanded);
}

static int open_neighbours(const void *context, int32_t tile, int steps, int32_t *found) {
    (void)steps;
    const Passage *passage = context;
    if (passage->budget && !budget_spend(passage->budget, passage->tile_effort))
        return 0;
    int count = 0;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        Point next = point_step(point_of(passage->size, tile), direction);
        if (size_contains(passage->size, next) && passage->is_open(passage->context, next))
            found[count++] = tile_of(passage->size, next);
    }
    return count;
}

void reach_through(Bfs *bfs, const Passage *passage) {
    bfs_flood_graph(bfs, &(Graph){open_neighbours, NULL, passage});
}
