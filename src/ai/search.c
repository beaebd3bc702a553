#include "ai/search.h"

enum { CACHED_AREA = 128 * 128 };

Search *search_new(Size size, Arena *arena) {
    int area = size_area(size);
    Search *search = ARENA_NEW(arena, Search);
    cost_map_init(&search->costs, size, arena);
    search->nodes = ARENA_ARRAY(arena, SearchNode, area);
    search->expanded = ARENA_ARRAY(arena, Tile, area);
    search->prefetch_limit = area > CACHED_AREA ? area : 0;
    search->ties = ARENA_ARRAY(arena, Tile, area);
    bucket_queue_init(&search->buckets, area, arena);
    heap_init(&search->heap, area, arena);
    return search;
}

void search_begin(Search *search, PathQuery query) {
    search->query = query;
    search->goal = point_of(search->costs.size, query.goal);
    search->expanded_count = search->tie_count = 0;
    heap_clear(&search->heap);
    cost_map_forget(&search->costs);
    search_reach(search, query.start, 0, query.start, NO_DIRECTION);
    search_push_tie(search, query.start);
}

int search_expanded_count(const Search *search) {
    return search->expanded_count;
}

Tile search_expanded(const Search *search, int index) {
    return search->expanded[index];
}

Cost search_cost(const Search *search, Tile tile) {
    return cost_map_get(&search->costs, tile);
}

static Tile parent_of(const Search *search, Tile tile) {
    return (Tile)search->nodes[tile].parent;
}

Tile search_parent(const Search *search, Tile tile) {
    bool has_parent = cost_map_has(&search->costs, tile) && tile != search->query.start;
    return has_parent ? parent_of(search, tile) : NO_TILE;
}

static int count_route(const Search *search, Tile goal) {
    int count = 1;
    Point at = point_of(search->costs.size, goal);
    for (Tile tile = goal; tile != search->query.start;) {
        tile = parent_of(search, tile);
        Point parent = point_of(search->costs.size, tile);
        count += point_chebyshev(at, parent);
        at = parent;
    }
    return count;
}

// A parent is a neighbour, except among jump points, which are joined by some diagonal steps and
// then some straight ones.
int search_route(const Search *search, Tile goal, Tile *route, int capacity) {
    if (!cost_map_has(&search->costs, goal))
        return 0;
    Size size = search->costs.size;
    int count = count_route(search, goal), index = count - 1;
    Point at = point_of(size, goal);
    for (Tile end = goal; end != search->query.start; end = parent_of(search, end)) {
        Point parent = point_of(size, parent_of(search, end)), leg = point_subtract(at, parent);
        at = parent;
        int diagonal = tile_of(size, (Point){sign_int(leg.x), sign_int(leg.y)});
        int straight = tile_of(size, direction_offset(search->nodes[end].arrival));
        int diagonals = min_int(abs(leg.x), abs(leg.y));
        Tile tile = end;
        for (int left = max_int(abs(leg.x), abs(leg.y)); left > 0; left--, index--) {
            if (index < capacity)
                route[index] = tile;
            tile -= left > diagonals ? straight : diagonal;
        }
    }
    if (capacity > 0)
        route[0] = search->query.start;
    return count;
}
