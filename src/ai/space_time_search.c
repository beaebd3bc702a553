#include "ai/space_time_search.h"

#include <string.h>

void space_time_init(SpaceTimeSearch *search, Arena *arena) {
    search->area = search->window.width * search->window.height;
    search->node_count = search->area * (search->horizon + 1);
    search->forbidden = ARENA_ARRAY(arena, bool, search->node_count);
    search->lasts = ARENA_ARRAY(arena, uint8_t, search->node_count);
    bfs_init(&search->flood, search->node_count, arena);
}

void space_time_clear(SpaceTimeSearch *search) {
    memset(search->forbidden, 0, (size_t)search->node_count);
}

void space_time_forbid(SpaceTimeSearch *search, const Point *tiles, int count, int turn) {
    for (int index = 0; index < count && turn <= search->horizon; index++)
        if (rect_contains(search->window, tiles[index]))
            search->forbidden[space_time_node(search, tiles[index], turn)] = true;
}

static Directions moves_within(Rect window, Point at) {
    return (unsigned)(at.y > window.y) << NORTH |
           (unsigned)(at.x + 1 < window.x + window.width) << EAST |
           (unsigned)(at.y + 1 < window.y + window.height) << SOUTH |
           (unsigned)(at.x > window.x) << WEST;
}

// The nodes that one may go on to. Staying put comes first, so that a wait wins a tie.
static int list_next(const SpaceTimeSearch *search, int32_t node, Point at, int32_t *found) {
    const int width = search->window.width;
    const int offsets[] = {[NORTH] = -width, [EAST] = 1, [SOUTH] = width, [WEST] = -1};
    int32_t stay = node + search->area;
    int count = 0;
    if (!search->forbidden[stay])
        found[count++] = stay;
    Directions moves =
        search->grid->moves[tile_of(search->grid->size, at)] & moves_within(search->window, at);
    while (moves) {
        int32_t next = stay + offsets[directions_take(&moves)];
        if (!search->forbidden[next])
            found[count++] = next;
    }
    return count;
}

// A node lasts one turn longer than the best that follows it.
static int lasting(const SpaceTimeSearch *search, int32_t node, Point at) {
    int32_t next[FOUR_WAYS + 1];
    if (search->forbidden[node] || !search->grid->weight[tile_of(search->grid->size, at)])
        return 0;
    if (space_time_is_safe(search, node + search->area))
        return search->margin;
    int best = 0;
    for (int index = list_next(search, node, at, next); index-- > 0;)
        best = max_int(best, search->lasts[next[index]]);
    return min_int(best + 1, search->margin);
}

void space_time_measure(SpaceTimeSearch *search, Point start) {
    Rect window = search->window;
    search->forbidden[space_time_node(search, start, 0)] = false;
    memset(&search->lasts[search->horizon * search->area], 1, (size_t)search->area);
    for (int turn = search->horizon - 1; turn >= 0 && budget_spend(search->budget, search->area);
         turn--) {
        int32_t node = turn * search->area;
        for (int y = window.y; y < window.y + window.height; y++)
            for (int x = window.x; x < window.x + window.width; x++, node++)
                search->lasts[node] = (uint8_t)lasting(search, node, (Point){x, y});
    }
}

void space_time_begin(SpaceTimeSearch *search, Point start) {
    bfs_begin(&search->flood);
    bfs_add_source(&search->flood, space_time_node(search, start, 0));
}

static int neighbours(const void *context, int32_t node, int turn, int32_t *found) {
    const SpaceTimeSearch *search = context;
    if (turn == search->horizon || !budget_spend(search->budget, 2))
        return 0;
    return list_next(search, node, space_time_point(search, node), found);
}

static bool stop_at_each(const void *context, int32_t node) {
    (void)context;
    (void)node;
    return true;
}

int32_t space_time_expand(SpaceTimeSearch *search) {
    return bfs_flood_graph(&search->flood, &(Graph){neighbours, stop_at_each, search});
}
