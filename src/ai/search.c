#include "ai/search.h"

Search *search_new(Size size, Arena *arena) {
    int area = size_area(size);
    Search *search = ARENA_NEW(arena, Search);
    search->nodes = ARENA_ARRAY(arena, SearchNode, area);
    search->generation = 2;
    search->expanded = ARENA_ARRAY(arena, Tile, area);
    // A tile is queued at most once for each pair of neighbours, and there are four pairs a tile.
    bucket_queue_init(&search->buckets, 4 * area, arena);
    heap_init(&search->heap, 4 * area, arena);
    return search;
}

void search_begin(Search *search, Tile start) {
    search->generation += 2;
    search->expanded_count = 0;
    search->nodes[start] = (SearchNode){0, NO_TILE, search->generation};
}

int search_expanded_count(const Search *search) {
    return search->expanded_count;
}

Tile search_expanded(const Search *search, int index) {
    return search->expanded[index];
}

Cost search_cost(const Search *search, Tile tile) {
    const SearchNode *node = &search->nodes[tile];
    return node->stamp >= search->generation ? node->cost : COST_UNREACHED;
}

Tile search_parent(const Search *search, Tile tile) {
    const SearchNode *node = &search->nodes[tile];
    return node->stamp >= search->generation ? node->parent : NO_TILE;
}

int search_route(const Search *search, Tile goal, Tile *route, int capacity) {
    if (search_cost(search, goal) == COST_UNREACHED)
        return 0;
    int count = 0;
    for (Tile tile = goal; tile != NO_TILE; tile = search_parent(search, tile))
        count++;
    int index = count;
    for (Tile tile = goal; tile != NO_TILE; tile = search_parent(search, tile))
        if (--index < capacity)
            route[index] = tile;
    return count;
}
