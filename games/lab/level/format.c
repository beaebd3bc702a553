#include "lab/level/format.h"

#include <string.h>

const char *const lab_heuristic_names[] = {[LAB_OCTILE] = "octile",
                                           [LAB_MANHATTAN] = "manhattan",
                                           [LAB_EUCLIDEAN] = "euclidean",
                                           [LAB_CHEBYSHEV] = "chebyshev",
                                           NULL};

int lab_heuristic_choice(int choice, Ways ways) {
    if (choice != LAB_TIGHTEST)
        return choice;
    return ways == EIGHT_WAYS ? LAB_OCTILE : LAB_MANHATTAN;
}

Heuristic lab_heuristic(int choice) {
    static const Heuristic heuristics[] = {[LAB_OCTILE] = HEURISTIC_OCTILE,
                                           [LAB_MANHATTAN] = HEURISTIC_MANHATTAN,
                                           [LAB_EUCLIDEAN] = HEURISTIC_EUCLIDEAN,
                                           [LAB_CHEBYSHEV] = HEURISTIC_CHEBYSHEV};
    return choice == LAB_TIGHTEST ? HEURISTIC_TIGHTEST : heuristics[choice];
}

uint8_t lab_weight_of(char tile) {
    static const uint8_t weights[UINT8_MAX + 1] = {[LAB_FLOOR_TILE] = GRID_FLOOR,
                                                   [LAB_WATER_TILE] = GRID_FLOOR,
                                                   [LAB_MUD_TILE] = LAB_MUD,
                                                   ['S'] = GRID_FLOOR,
                                                   ['G'] = GRID_FLOOR,
                                                   ['E'] = GRID_FLOOR};
    return weights[(uint8_t)tile];
}

// A diagonal step may not cut a corner of the shore either.
static void stop_at_shore(const char *tiles, Grid *grid, Tile tile) {
    for (Directions moves = grid->moves[tile]; moves;) {
        Direction direction = directions_take(&moves);
        Tile next = tile + grid->offset[direction];
        int across = direction_offset(direction).x;
        if (lab_shore_parts(tiles, tile, next) || lab_shore_parts(tiles, tile, tile + across) ||
            lab_shore_parts(tiles, tile, next - across))
            grid->moves[tile] &= (uint8_t) ~(1U << direction);
    }
}

void lab_read_terrain(const char *tiles, Grid *grid) {
    int area = size_area(grid->size);
    for (Tile tile = 0; tile < area; tile++)
        grid->weight[tile] = lab_weight_of(tiles[tile]);
    grid_refresh(grid);
    if (memchr(tiles, LAB_WATER_TILE, (size_t)area))
        for (Tile tile = 0; tile < area; tile++)
            stop_at_shore(tiles, grid, tile);
}

// Setting a tile mends only its neighbours' moves. Its own change if it was water, and mirror
// theirs.
void lab_reread_tile(const char *tiles, Grid *grid, Tile tile) {
    grid_set(grid, tile, lab_weight_of(tiles[tile]));
    Directions own = 0;
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        Point at = point_step(point_of(grid->size, tile), way);
        if (!size_contains(grid->size, at))
            continue;
        Tile next = tile_of(grid->size, at);
        stop_at_shore(tiles, grid, next);
        if (grid->weight[next] && grid_can_step(grid, next, direction_opposite(way)))
            own |= 1U << way;
    }
    grid->moves[tile] = (uint8_t)own;
}

int lab_count_mud(const Grid *grid) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        count += grid->weight[tile] == LAB_MUD;
    return count;
}
