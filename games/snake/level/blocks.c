#include "snake/level/blocks.h"

#include "ai/union_find.h"

typedef struct {
    int count;
    Point tiles[4]; // in the order of travel, from the top left
} Ring;

static const Ring rings[] = {
    {4, {{0, 0}, {0, 1}, {1, 1}, {1, 0}}},
    {2, {{0, 0}, {0, 1}}},
    {2, {{0, 0}, {1, 0}}},
};

static bool lay_ring(SnakeLanes *lanes, const Grid *grid, const Ring *ring, Point corner) {
    Tile tiles[4];
    for (int index = 0; index < ring->count; index++) {
        Point at = point_add(corner, ring->tiles[index]);
        tiles[index] = tile_of(grid->size, at);
        if (!grid_is_open(grid, at) || lanes->next[tiles[index]] != NO_TILE)
            return false;
    }
    for (int index = 0; index < ring->count; index++)
        lanes->next[tiles[index]] = tiles[(index + 1) % ring->count];
    return true;
}

// In reading order, the first bare tile can only be the top left of a ring, so blocks are found
// at whatever offset they have. False if more than one tile is left over.
static bool lay_rings(SnakeLanes *lanes, const Grid *grid, Tile *spare) {
    for (Tile tile = 0; tile < size_area(grid->size); tile++) {
        bool done = grid->weight[tile] == GRID_BLOCKED || lanes->next[tile] != NO_TILE;
        for (int ring = 0; ring < COUNT_OF(rings) && !done; ring++)
            done = lay_ring(lanes, grid, &rings[ring], point_of(grid->size, tile));
        if (!done && *spare != NO_TILE)
            return false;
        if (!done)
            *spare = tile;
    }
    return true;
}

static bool can_lead(const SnakeLanes *lanes, Tile from, Tile to) {
    Tile partner = lanes->partner[from];
    return lanes->next[from] == to || (partner != NO_TILE && lanes->next[partner] == to);
}

// Sets the junction ahead of `from` for good.
static void fix_lane(SnakeLanes *lanes, Tile from, Tile to) {
    if (lanes->next[from] != to)
        snake_lanes_flip(lanes, lanes->next, from);
    if (lanes->partner[from] != NO_TILE)
        lanes->partner[lanes->partner[from]] = NO_TILE;
    lanes->partner[from] = NO_TILE;
}

// Finds a lane that bends round a tile diagonal to the spare, and so could as well pass the spare.
static bool find_twin(SnakeLanes *lanes, const Grid *grid, Tile spare) {
    for (Direction back = NORTH; back <= WEST; back++)
        for (int bend = 1; bend < FOUR_WAYS; bend += 2) {
            Direction on = (back + bend) % FOUR_WAYS;
            Tile before = spare + grid->offset[back], twin = before + grid->offset[on];
            Tile after = spare + grid->offset[on];
            if (!grid_can_step(grid, spare, back) || !grid_can_step(grid, spare, on) ||
                !can_lead(lanes, before, twin) || !can_lead(lanes, twin, after))
                continue;
            fix_lane(lanes, before, twin);
            fix_lane(lanes, twin, after);
            snake_lanes_add_spare(lanes, spare, twin);
            return true;
        }
    return false;
}

// Whether the junctions join all the rings.
static bool are_connected(const SnakeLanes *lanes) {
    Arena scratch = {0};
    Tile *parents = ARENA_ARRAY(&scratch, Tile, lanes->roads.nowhere);
    int pieces = 0;
    for (Tile tile = 0; tile < lanes->roads.nowhere; tile++)
        parents[tile] = tile;
    for (Tile tile = 0; tile < lanes->roads.nowhere; tile++) {
        if (lanes->next[tile] != NO_TILE)
            pieces += 1 - union_find_join(parents, tile, lanes->next[tile]);
        if (lanes->partner[tile] != NO_TILE)
            pieces -= union_find_join(parents, tile, lanes->partner[tile]);
    }
    arena_free(&scratch);
    return pieces == 1;
}

// The rings are anticlockwise, so their junctions are on the right.
bool snake_lay_in_blocks(SnakeLanes *lanes, const Grid *grid) {
    Tile spare = NO_TILE;
    if (!lay_rings(lanes, grid, &spare))
        return false;
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        if (lanes->next[tile] != NO_TILE)
            snake_lanes_add_junction(lanes, grid, tile,
                                     (direction_between_tiles(tile, lanes->next[tile]) + 1) %
                                         FOUR_WAYS);
    return (spare == NO_TILE || find_twin(lanes, grid, spare)) && are_connected(lanes);
}
