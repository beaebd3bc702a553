#include "ai/search.h"

#include <string.h>

enum { CACHED_AREA = 128 * 128 };

Search *search_new(Size size, Arena *arena) {
    int area = size_area(size);
    Search *search = ARENA_NEW(arena, Search);
    cost_map_init(&search->costs, size, arena);
    search->nodes = ARENA_ARRAY(arena, SearchNode, area);
    search->expanded = ARENA_ARRAY(arena, Tile, area);
    search->prefetch_limit = area > CACHED_AREA ? area : 0;
    search->frontier.ties.tiles = ARENA_ARRAY(arena, Tile, area);
    bucket_queue_init(&search->frontier.buckets, area, arena);
    heap_init(&search->frontier.heap, area, arena);
    return search;
}

void search_begin(Search *search, PathQuery query) {
    static const int diagonals[] = {[HEURISTIC_OCTILE] = COST_DIAGONAL,
                                    [HEURISTIC_MANHATTAN] = 2 * COST_STRAIGHT,
                                    [HEURISTIC_CHEBYSHEV] = COST_STRAIGHT};
    if (query.heuristic == HEURISTIC_TIGHTEST)
        query.heuristic = query.ways == EIGHT_WAYS ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    search->query = query;
    search->diagonal = diagonals[query.heuristic];
    search->goal = point_of(search->costs.size, query.goal);
    search->expanded_count = search->frontier.ties.count = 0;
    search->frontier.ranks_rise = false;
    heap_clear(&search->frontier.heap);
    cost_map_forget(&search->costs);
    search_record(search, query.start, (SearchWay){0, query.start, NO_DIRECTION});
    frontier_push_tie(&search->frontier, query.start);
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

static void *copy_of(const void *items, size_t count, size_t size, Arena *arena) {
    return memcpy(arena_alloc(arena, count, size), items, count * size);
}

// Empties a copy of the frontier, so the order is the search's own, ties included.
int search_list_open(const Search *search, Tile *tiles, int capacity) {
    Arena arena = {0};
    int area = size_area(search->costs.size), count = 0;
    Frontier copy = search->frontier;
    BucketQueue *ring = &copy.buckets;
    ring->cells = copy_of(ring->cells, bucket_queue_cell(area), sizeof *ring->cells, &arena);
    ring->used = copy_of(ring->used, BUCKET_QUEUE_SPAN / 64, sizeof *ring->used, &arena);
    ring->summary = copy_of(ring->summary, BUCKET_QUEUE_GROUPS, sizeof *ring->summary, &arena);
    copy.heap.entries =
        copy_of(copy.heap.entries, (size_t)copy.heap.count + 2, sizeof(uint64_t), &arena);
    bool *listed = ARENA_ARRAY(&arena, bool, area);
    for (Tile tile; count < capacity && (tile = frontier_pop(&copy)) != NO_TILE;
         listed[tile] = true)
        if (!listed[tile] && !search_is_closed(search, tile))
            tiles[count++] = tile;
    arena_free(&arena);
    return count;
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
