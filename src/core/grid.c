#include "core/grid.h"

#include <string.h>

void grid_init(Grid *grid, Size size, Arena *arena) {
    grid->size = size;
    grid->weight = ARENA_ARRAY(arena, uint8_t, size_area(size));
    grid->moves = ARENA_ARRAY(arena, uint8_t, size_area(size));
    for (int direction = 0; direction < EIGHT_WAYS; direction++)
        grid->offset[direction] = tile_of(size, direction_offset(direction));
}

static void find_moves(Grid *grid, Point at) {
    unsigned open = 0;
    for (int direction = 0; direction < EIGHT_WAYS; direction++)
        open |= (unsigned)grid_is_open(grid, point_step(at, direction)) << direction;
    // Diagonal d + 4 lies between the straight directions d and d + 1, and needs both.
    unsigned straight = open & 15;
    unsigned flanked = straight & (straight >> 1 | straight << 3);
    grid->moves[tile_of(grid->size, at)] = (uint8_t)(open & (flanked << 4 | 15));
}

void grid_refresh(Grid *grid) {
    for (int y = 0; y < grid->size.height; y++)
        for (int x = 0; x < grid->size.width; x++)
            find_moves(grid, (Point){x, y});
}

void grid_set(Grid *grid, Tile tile, uint8_t weight) {
    grid->weight[tile] = weight;
    Point centre = point_of(grid->size, tile);
    for (int direction = 0; direction < EIGHT_WAYS; direction++) {
        Point at = point_step(centre, direction);
        if (size_contains(grid->size, at))
            find_moves(grid, at);
    }
}

void grid_copy(Grid *to, const Grid *from) {
    memcpy(to->weight, from->weight, (size_t)size_area(from->size));
    memcpy(to->moves, from->moves, (size_t)size_area(from->size));
}
