#include "core/grid.h"

#include <string.h>

void grid_init(Grid *grid, Size size, Arena *arena) {
    grid->size = size;
    grid->weight = ARENA_ARRAY(arena, uint8_t, size_area(size));
    grid->moves = ARENA_ARRAY(arena, uint8_t, size_area(size));
    for (int direction = 0; direction < EIGHT_WAYS; direction++)
        grid->offset[direction] = tile_of(size, direction_offset(direction));
}

// Diagonal d + 4 lies between the straight directions d and d + 1, and needs both.
static uint8_t without_cut_corners(Directions open) {
    Directions straight = open & STRAIGHT_DIRECTIONS;
    Directions flanked = straight & (straight >> 1 | straight << 3);
    return (uint8_t)(open & (flanked << 4 | STRAIGHT_DIRECTIONS));
}

static void find_moves(Grid *grid, Point at) {
    Directions open = 0;
    for (int direction = 0; direction < EIGHT_WAYS; direction++)
        open |= (unsigned)grid_is_open(grid, point_step(at, direction)) << direction;
    grid->moves[tile_of(grid->size, at)] = without_cut_corners(open);
}

// The same for a run of tiles away from the edges, where no bound needs testing.
static void find_inner_moves(const uint8_t *restrict row, int width, uint8_t *restrict moves,
                             int count) {
    const uint8_t *above = row - width, *below = row + width;
    for (int x = 0; x < count; x++)
        moves[x] = without_cut_corners(
            (Directions)(!!above[x] << NORTH | !!row[x + 1] << EAST | !!below[x] << SOUTH |
                         !!row[x - 1] << WEST | !!above[x + 1] << NORTH_EAST |
                         !!below[x + 1] << SOUTH_EAST | !!below[x - 1] << SOUTH_WEST |
                         !!above[x - 1] << NORTH_WEST));
}

void grid_refresh(Grid *grid) {
    enum { RUN = 16 }; // of a fixed length, which compilers turn into vector instructions
    int width = grid->size.width, height = grid->size.height;
    for (int y = 0; y < height; y++) {
        bool has_runs = y > 0 && y < height - 1 && width >= RUN + 2;
        for (int x = 0; x < width; x += has_runs ? width - 1 : 1)
            find_moves(grid, (Point){x, y});
        for (int x = 1; has_runs && x < width - 1; x += RUN) {
            Tile first = y * width + min_int(x, width - 1 - RUN); // the last run overlaps
            find_inner_moves(grid->weight + first, width, grid->moves + first, RUN);
        }
    }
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

bool grid_is_plain(const Grid *grid) {
    int area = size_area(grid->size);
    uint8_t any = 0;
    Tile tile = 0;
    for (; tile < (area & -16); tile++) // a multiple of 16 lets compilers use vector instructions
        any |= grid->weight[tile];
    for (; tile < area; tile++)
        any |= grid->weight[tile];
    return any <= GRID_FLOOR;
}
