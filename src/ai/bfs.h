// Breadth-first search: a flood that reaches nodes in order of the steps that they take.
#ifndef AI_BFS_H
#define AI_BFS_H

#include "core/grid.h"

enum { BFS_UNREACHED = -1, BFS_MAX_NEIGHBOURS = 16 };

// The workspace, which afterwards holds the last flood. Starting one costs nothing per node.
typedef struct {
    int32_t *order; // the nodes reached, nearest first; it is also the queue
    int reached, expanded;
    int32_t *steps, *parent; // valid for reached nodes; a source's parent is -1
    uint32_t *stamp, generation;
    int node_count;
} Bfs;

// Any graph whose nodes are numbered from 0.
typedef struct {
    // Writes the nodes one step from `node`, which is itself `steps` from a source; returns how
    // many.
    int (*neighbours)(const void *context, int32_t node, int steps, int32_t *found);
    bool (*is_goal)(const void *context, int32_t node); // optional
    const void *context;
} Graph;

void bfs_init(Bfs *bfs, int node_count, Arena *arena);
void bfs_begin(Bfs *bfs);
void bfs_add_source(Bfs *bfs, int32_t node);

// Floods until a goal is expanded and returns it, or -1 when nothing is left. Calling it again
// goes on to the next goal.
int32_t bfs_flood_graph(Bfs *bfs, const Graph *graph);
// Floods a grid, ignoring weights, until `goal` is reached; NO_TILE floods all. True if reached.
bool bfs_flood_grid(Bfs *bfs, const Grid *grid, Ways ways, Tile goal);
// The same, but expands at most this many more tiles.
bool bfs_resume_grid(Bfs *bfs, const Grid *grid, Ways ways, Tile goal, int expansions);

static inline int bfs_steps(const Bfs *bfs, int32_t node) {
    return bfs->stamp[node] == bfs->generation ? bfs->steps[node] : BFS_UNREACHED;
}

// Writes the nodes from the source to `node`, both included. Returns how many; 0 if unreached.
int bfs_route(const Bfs *bfs, int32_t node, int32_t *route);

#endif
