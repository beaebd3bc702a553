#include "snake/level/lanes.h"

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
static bool lay_rings(SnakeLanes *lanes, const Grid *grid) {
    for (Tile tile = 0; tile < size_area(grid->size); tile++) {
        bool done = grid->weight[tile] == GRID_BLOCKED || lanes->next[tile] != NO_TILE;
        for (int ring = 0; ring < COUNT_OF(rings) && !done; ring++)
            done = lay_ring(lanes, grid, &rings[ring], point_of(grid->size, tile));
        if (!done && lanes->spare != NO_TILE)
            return false;
        if (!done)
            lanes->spare = tile;
    }
    return true;
}

// A junction is where the lane on one's right runs the opposite way.
static void find_junctions(SnakeLanes *lanes, const Grid *grid) {
    for (Tile tile = 0; tile < size_area(grid->size); tile++) {
        Tile ahead = lanes->next[tile];
        if (ahead == NO_TILE)
            continue;
        Direction right = (direction_between_tiles(tile, ahead) + 1) % FOUR_WAYS;
        Tile oncoming = ahead + grid->offset[right];
        if (grid_can_step(grid, tile, right) && grid_can_step(grid, ahead, right) &&
            lanes->next[oncoming] == tile + grid->offset[right])
            lanes->partner[tile] = oncoming;
    }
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
static bool find_twin(SnakeLanes *lanes, const Grid *grid) {
    for (Direction back = NORTH; back <= WEST; back++)
        for (int bend = 1; bend < FOUR_WAYS; bend += 2) {
            Direction on = (back + bend) % FOUR_WAYS;
            Tile before = lanes->spare + grid->offset[back], twin = before + grid->offset[on];
            Tile after = lanes->spare + grid->offset[on];
            if (!grid_can_step(grid, lanes->spare, back) ||
                !grid_can_step(grid, lanes->spare, on) || !can_lead(lanes, before, twin) ||
                !can_lead(lanes, twin, after))
                continue;
            fix_lane(lanes, before, twin);
            fix_lane(lanes, twin, after);
            lanes->twin = twin;
            snake_roads_add(&lanes->roads, before, lanes->spare);
            snake_roads_add(&lanes->roads, lanes->spare, after);
            return true;
        }
    return false;
}

static void add_roads(SnakeLanes *lanes) {
    for (Tile tile = 0; tile < lanes->roads.nowhere; tile++) {
        Tile ahead = lanes->next[tile], partner = lanes->partner[tile];
        if (ahead == NO_TILE)
            continue;
        bool only_leads_back = lanes->next[ahead] == tile && lanes->partner[ahead] == NO_TILE;
        if (!only_leads_back)
            snake_roads_add(&lanes->roads, tile, ahead);
        if (partner != NO_TILE)
            snake_roads_add(&lanes->roads, tile, lanes->next[partner]);
    }
}

// Lanes are made of loops, so tiles that are joined one way are joined the other way too.
static bool are_connected(const SnakeRoads *roads, const Grid *grid) {
    Arena scratch = {0};
    Tile *parents = ARENA_ARRAY(&scratch, Tile, roads->nowhere);
    int pieces = 0;
    for (Tile tile = 0; tile < roads->nowhere; tile++) {
        parents[tile] = tile;
        pieces += grid->weight[tile] != GRID_BLOCKED;
    }
    for (Tile tile = 0; tile < roads->nowhere; tile++)
        for (int way = 0; way < roads->ways && roads->exits[tile][way] != roads->nowhere; way++)
            pieces -= union_find_join(parents, tile, roads->exits[tile][way]);
    arena_free(&scratch);
    return pieces == 1;
}

void snake_lanes_init(SnakeLanes *lanes, const Grid *grid, Arena *arena) {
    int area = size_area(grid->size);
    *lanes = (SnakeLanes){.spare = NO_TILE, .twin = NO_TILE};
    snake_roads_init(&lanes->roads, grid->size, arena);
    lanes->next = ARENA_ARRAY(arena, Tile, area);
    lanes->partner = ARENA_ARRAY(arena, Tile, area);
    for (Tile tile = 0; tile < area; tile++)
        lanes->next[tile] = lanes->partner[tile] = NO_TILE;
    if (!lay_rings(lanes, grid))
        return;
    find_junctions(lanes, grid);
    if (lanes->spare != NO_TILE && !find_twin(lanes, grid))
        return;
    add_roads(lanes);
    lanes->cover_floor = are_connected(&lanes->roads, grid);
}
