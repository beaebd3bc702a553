#include "ai/search.h"

Search *search_new(Size size, Arena *arena) {
    int area = size_area(size);
    Search *search = ARENA_NEW(arena, Search);
    cost_map_init(&search->costs, size, arena);
    search->nodes = ARENA_ARRAY(arena, SearchNode, area);
    search->expanded = ARENA_ARRAY(arena, Tile, area);
    // A tile is queued at most once for each pair of neighbours, and there are four pairs a tile.
    bucket_queue_init(&search->buckets, 4 * area, arena);
    heap_init(&search->heap, 4 * area, arena);
    return search;
}

void search_begin(Search *search, PathQuery query) {
    search->query = query;
    search->goal = point_of(search->costs.size, query.goal);
    search->expanded_count = 0;
    search->heap.count = 0;
    bucket_queue_clear(&search->buckets);
    cost_map_forget(&search->costs);
    search_reach(search, query.start, 0, NO_TILE, NO_DIRECTION);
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

Tile search_parent(const Search *search, Tile tile) {
    return search_cost(search, tile) == COST_UNREACHED ? NO_TILE : search->nodes[tile].parent;
}

static Point offset_between(Size size, Tile from, Tile to) {
    return point_subtract(point_of(size, to), point_of(size, from));
}

static int count_route(const Search *search, Tile goal) {
    int count = 1;
    for (Tile tile = goal, parent; (parent = search->nodes[tile].parent) != NO_TILE; tile = parent)
        count += point_chebyshev(offset_between(search->costs.size, parent, tile), (Point){0, 0});
    return count;
}

// A parent is a neighbour, except among jump points, which are joined by some diagonal steps and
// then some straight ones.
int search_route(const Search *search, Tile goal, Tile *route, int capacity) {
    if (search_cost(search, goal) == COST_UNREACHED)
        return 0;
    Size size = search->costs.size;
    int count = count_route(search, goal), index = count - 1;
    for (Tile tile = goal, parent; (parent = search->nodes[tile].parent) != NO_TILE;) {
        Point leg = offset_between(size, parent, tile);
        int diagonal = tile_of(size, (Point){sign_int(leg.x), sign_int(leg.y)});
        int straight = tile_of(size, direction_offset(search->nodes[tile].arrival));
        int diagonals = min_int(abs(leg.x), abs(leg.y));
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
