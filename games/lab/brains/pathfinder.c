#include "lab/brains/pathfinder.h"

#include "ai/astar.h"
#include "ai/greedy.h"

void pathfinder_init(Pathfinder *finder, const Grid *grid, const JumpTable *jumps, Arena *arena) {
    *finder = (Pathfinder){grid, jumps, .search = search_new(grid->size, arena)};
    bfs_init(&finder->bfs, size_area(grid->size), arena);
    finder->listed = ARENA_NEW(arena, OpenListCache);
    finder->listed->tiles = ARENA_ARRAY(arena, Tile, size_area(grid->size));
}

void pathfinder_begin(Pathfinder *finder, LabMethod method, PathQuery query) {
    if (method != LAB_ASTAR)
        query.weight = method == LAB_GREEDY || method == LAB_JPS;
    if (method != LAB_ASTAR && method != LAB_GREEDY)
        query.heuristic = HEURISTIC_TIGHTEST;
    finder->listed->is_fresh = false;
    finder->method = method;
    finder->query = query;
    finder->result = SEARCH_STOPPED;
    switch (method) {
    case LAB_BFS:
        bfs_begin(&finder->bfs);
        bfs_add_source(&finder->bfs, query.start);
        break;
    case LAB_GREEDY: search_begin(finder->search, query); break;
    case LAB_JPS: jump_points_begin(finder->search, finder->grid, finder->jumps, query); break;
    default: astar_begin(finder->search, query); break;
    }
}

static SearchResult resume_bfs(Pathfinder *finder, int expansions) {
    Bfs *bfs = &finder->bfs;
    if (bfs_resume_grid(bfs, finder->grid, finder->query.ways, finder->query.goal, expansions))
        return SEARCH_FOUND;
    return bfs->expanded == bfs->reached ? SEARCH_NO_PATH : SEARCH_STOPPED;
}

static SearchResult resume(Pathfinder *finder, int expansions) {
    switch (finder->method) {
    case LAB_BFS: return resume_bfs(finder, expansions);
    case LAB_GREEDY: return greedy_resume(finder->search, finder->grid, expansions);
    case LAB_JPS:
        return jump_points_resume(finder->search, finder->grid, finder->jumps, expansions);
    default: return astar_resume(finder->search, finder->grid, expansions);
    }
}

SearchResult pathfinder_resume(Pathfinder *finder, int expansions) {
    if (finder->result == SEARCH_STOPPED && expansions > 0) {
        finder->result = resume(finder, expansions);
        finder->listed->is_fresh = false;
    }
    return finder->result;
}

int pathfinder_expanded_count(const Pathfinder *finder) {
    return finder->method == LAB_BFS ? finder->bfs.expanded : search_expanded_count(finder->search);
}

Tile pathfinder_expanded(const Pathfinder *finder, int index) {
    return finder->method == LAB_BFS ? finder->bfs.order[index]
                                     : search_expanded(finder->search, index);
}

OpenList pathfinder_list_open(const Pathfinder *finder) {
    const Bfs *bfs = &finder->bfs;
    if (finder->method == LAB_BFS)
        return (OpenList){bfs->order + bfs->expanded, bfs->reached - bfs->expanded};
    OpenListCache *listed = finder->listed;
    if (!listed->is_fresh)
        listed->count =
            search_list_open(finder->search, listed->tiles, size_area(finder->grid->size));
    listed->is_fresh = true;
    return (OpenList){listed->tiles, listed->count};
}

// Only a tile as far out as the next in the queue can be either.
static bool is_queued(const Bfs *bfs, Tile tile) {
    for (int index = bfs->expanded; index < bfs->reached; index++)
        if (bfs->order[index] == tile || bfs->steps[bfs->order[index]] != bfs->steps[tile])
            return bfs->steps[bfs->order[index]] <= bfs->steps[tile];
    return false;
}

// A flood counts steps, whatever their direction or terrain.
static Inspection inspect_bfs(const Bfs *bfs, Size size, Tile tile) {
    if (bfs_steps(bfs, tile) == BFS_UNREACHED)
        return (Inspection){INSPECTED_UNSEEN, NO_TILE};
    Cost steps = (Cost)bfs_steps(bfs, tile) * COST_STRAIGHT;
    InspectionKind kind = is_queued(bfs, tile) ? INSPECTED_OPEN : INSPECTED_CLOSED;
    Tile parent = bfs->parent[tile];
    Direction arrival = parent == NO_TILE
                            ? NO_DIRECTION
                            : direction_between(point_of(size, parent), point_of(size, tile));
    return (Inspection){kind, parent, arrival, steps, 0, steps};
}

Inspection pathfinder_inspect(const Pathfinder *finder, Tile tile) {
    if (finder->method == LAB_BFS)
        return inspect_bfs(&finder->bfs, finder->grid->size, tile);
    const Search *search = finder->search;
    Cost g = search_cost(search, tile);
    if (g == COST_UNREACHED)
        return (Inspection){INSPECTED_UNSEEN, NO_TILE};
    Point at = point_of(finder->grid->size, tile);
    Cost h = astar_weighted_estimate(search, at);
    return (Inspection){search_is_closed(search, tile) ? INSPECTED_CLOSED : INSPECTED_OPEN,
                        search_parent(search, tile),
                        search->nodes[tile].arrival,
                        g,
                        h,
                        finder->method == LAB_GREEDY ? h : g + h};
}

int pathfinder_way_to(const Pathfinder *finder, Tile tile, Tile *route) {
    if (finder->method == LAB_BFS)
        return bfs_route(&finder->bfs, tile, route);
    return search_route(finder->search, tile, route, size_area(finder->grid->size));
}

int pathfinder_route(const Pathfinder *finder, Tile *route) {
    return finder->result == SEARCH_FOUND ? pathfinder_way_to(finder, finder->query.goal, route)
                                          : 0;
}
