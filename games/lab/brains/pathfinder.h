// The five searches behind one interface, so that they can be swapped, compared and watched.
#ifndef LAB_BRAINS_PATHFINDER_H
#define LAB_BRAINS_PATHFINDER_H

#include "ai/bfs.h"
#include "ai/jump_points.h"

typedef enum { LAB_BFS, LAB_DIJKSTRA, LAB_GREEDY, LAB_ASTAR, LAB_JPS, LAB_METHOD_COUNT } LabMethod;

// The open tiles, in the order in which they would be expanded if no others were opened.
typedef struct {
    const Tile *tiles;
    int count;
} OpenList;

// Listing copies the frontier, so it is done only when asked for, and once for each state.
typedef struct {
    Tile *tiles;
    int count;
    bool is_fresh;
} OpenListCache;

typedef struct {
    const Grid *grid;
    const JumpTable *jumps; // must be built for the grid before LAB_JPS begins
    LabMethod method;
    PathQuery query;
    SearchResult result;
    Search *search;
    Bfs bfs;
    OpenListCache *listed;
} Pathfinder;

typedef enum { INSPECTED_UNSEEN, INSPECTED_OPEN, INSPECTED_CLOSED } InspectionKind;

// What the search knows of one tile. It expands the open tile of least `f`.
typedef struct {
    InspectionKind kind;
    Tile parent;
    Direction arrival; // of the last step from there
    Cost g, h, f;      // from the start; the estimate of the rest, with its weight; what is ranked
} Inspection;

void pathfinder_init(Pathfinder *finder, const Grid *grid, const JumpTable *jumps, Arena *arena);
// The query's weight matters only to LAB_ASTAR, and its heuristic to LAB_GREEDY as well.
void pathfinder_begin(Pathfinder *finder, LabMethod method, PathQuery query);
// Does nothing once the search has ended.
SearchResult pathfinder_resume(Pathfinder *finder, int expansions);

int pathfinder_expanded_count(const Pathfinder *finder);
Tile pathfinder_expanded(const Pathfinder *finder, int index);
OpenList pathfinder_list_open(const Pathfinder *finder);
Inspection pathfinder_inspect(const Pathfinder *finder, Tile tile);
// These return the length in tiles, or 0 if none was found. `route` has room for every tile.
int pathfinder_way_to(const Pathfinder *finder, Tile tile, Tile *route);
int pathfinder_route(const Pathfinder *finder, Tile *route);

#endif
