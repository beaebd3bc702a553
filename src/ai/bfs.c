#include "ai/bfs.h"

#include <string.h>

void bfs_init(Bfs *bfs, int node_count, Arena *arena) {
    *bfs = (Bfs){.generation = 1, .node_count = node_count};
    bfs->order = ARENA_ARRAY(arena, int32_t, node_count);
    bfs->steps = ARENA_ARRAY(arena, int32_t, node_count);
    bfs->parent = ARENA_ARRAY(arena, int32_t, node_count);
    bfs->stamp = ARENA_ARRAY(arena, uint32_t, node_count);
}

// A node counts as reached only if it bears this flood's stamp, so there is nothing to clear.
void bfs_begin(Bfs *bfs) {
    bfs->reached = bfs->expanded = 0;
    if (++bfs->generation == 0) {
        memset(bfs->stamp, 0, (size_t)bfs->node_count * sizeof *bfs->stamp);
        bfs->generation = 1;
    }
}

static inline void reach(Bfs *bfs, int32_t node, int32_t parent, int steps) {
    if (bfs->stamp[node] == bfs->generation)
        return;
    bfs->stamp[node] = bfs->generation;
    bfs->steps[node] = steps;
    bfs->parent[node] = parent;
    bfs->order[bfs->reached++] = node;
}

void bfs_add_source(Bfs *bfs, int32_t node) {
    reach(bfs, node, -1, 0);
}

int32_t bfs_flood_graph(Bfs *bfs, const Graph *graph) {
    while (bfs->expanded < bfs->reached) {
        int32_t node = bfs->order[bfs->expanded++], found[BFS_MAX_NEIGHBOURS];
        int steps = bfs->steps[node];
        int count = graph->neighbours(graph->context, node, steps, found);
        for (int index = 0; index < count; index++)
            reach(bfs, found[index], node, steps + 1);
        if (graph->is_goal && graph->is_goal(graph->context, node))
            return node;
    }
    return -1;
}

static bool has_reached(const Bfs *bfs, Tile goal) {
    return goal != NO_TILE && bfs_steps(bfs, goal) != BFS_UNREACHED;
}

bool bfs_resume_grid(Bfs *bfs, const Grid *grid, Ways ways, Tile goal, int expansions) {
    Bfs flood = *bfs; // a copy that no store can alias, so that it stays in registers
    while (expansions-- > 0 && flood.expanded < flood.reached && !has_reached(&flood, goal)) {
        Tile tile = flood.order[flood.expanded++];
        int steps = flood.steps[tile] + 1;
        for (Directions moves = grid_moves(grid, tile, ways); moves;)
            reach(&flood, tile + grid->offset[directions_take(&moves)], tile, steps);
    }
    *bfs = flood;
    return has_reached(bfs, goal);
}

bool bfs_flood_grid(Bfs *bfs, const Grid *grid, Ways ways, Tile goal) {
    return bfs_resume_grid(bfs, grid, ways, goal, bfs->node_count);
}

int bfs_route(const Bfs *bfs, int32_t node, int32_t *route) {
    int count = bfs_steps(bfs, node) + 1;
    for (int index = count - 1; index >= 0; index--) {
        route[index] = node;
        node = bfs->parent[node];
    }
    return count;
}
