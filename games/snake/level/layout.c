#include "snake/level/layout.h"

#include "snake/level/blocks.h"
#include "snake/level/circuit.h"

enum {
    MOST_ATTEMPTS = 48,
    MOST_TILES_VISITED = 1500000, // after which no new attempt starts
    LEAST_PERCENT = 75,           // of the floor: lanes that serve less are more bother than help
};

// Whether the step from this tile is in no junction yet, nor part of the bend at a twin.
static bool is_plain_lane(const SnakeLanes *lanes, Tile tile) {
    return lanes->next[tile] != NO_TILE && lanes->partner[tile] == NO_TILE &&
           lanes->twin[tile] == NO_TILE && lanes->twin[lanes->next[tile]] == NO_TILE;
}

// Of the squares of four tiles, tries those whose top left tile has this colour of the chessboard.
// Returns how many became junctions. A hairpin bend does not count as running beside itself.
static int add_junctions(SnakeLanes *lanes, const Grid *grid, int colour) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        for (int turn = 1; turn < FOUR_WAYS && is_plain_lane(lanes, tile); turn += 2) {
            Tile ahead = lanes->next[tile];
            Direction side =
                (Direction)(((int)direction_between_tiles(tile, ahead) + turn) % FOUR_WAYS);
            if (!grid_can_step(grid, ahead, side))
                continue;
            Tile oncoming = ahead + grid->offset[side], beside = tile + grid->offset[side];
            Point corner = point_of(grid->size, min_int(tile, ahead) + min_int(0, beside - tile));
            if ((corner.x + corner.y) % 2 == colour && is_plain_lane(lanes, oncoming) &&
                lanes->next[ahead] != oncoming && lanes->next[beside] != tile)
                count += snake_lanes_add_junction(lanes, grid, tile, side);
        }
    return count;
}

// Returns the merit of these lanes: the tiles that they serve, then the length of their cycle, then
// their junctions.
static int64_t lay_along(SnakeLanes *lanes, const SnakeCircuit *circuit) {
    const Grid *grid = circuit->cover.grid;
    int64_t area = size_area(grid->size), size = circuit->ring.size;
    snake_lanes_clear(lanes);
    Tile before = NO_TILE, tile = circuit->ring.tile;
    for (int step = 0; step < size; step++) {
        lanes->next[tile] = cover_next(&circuit->cover, before, tile);
        before = tile;
        tile = lanes->next[tile];
    }
    for (Tile spare = 0; spare < area; spare++)
        if (circuit->twin[spare] != NO_TILE && lanes->next[circuit->twin[spare]] != NO_TILE)
            snake_lanes_add_spare(lanes, spare, circuit->twin[spare]);
    // The squares between blocks come first, as they make lanes that run straight for long.
    int blocks = (circuit->origin.x + circuit->origin.y) % 2;
    int junctions = add_junctions(lanes, grid, 1 - blocks);
    junctions += add_junctions(lanes, grid, blocks);
    return ((size + lanes->spares) * area + size) * area + junctions;
}

static void lay_along_best_circuit(SnakeLanes *lanes, const Grid *grid, int room) {
    Arena scratch = {0};
    SnakeCircuit circuit;
    snake_circuit_init(&circuit, grid, &scratch);
    int64_t best = -1, visited = 0;
    int attempt = 0;
    for (; attempt < MOST_ATTEMPTS && visited < MOST_TILES_VISITED; attempt++) {
        snake_circuit_attempt(&circuit, attempt);
        visited += circuit.budget.spent;
        int64_t merit = lay_along(lanes, &circuit);
        if (merit > best) {
            best = merit;
            lanes->attempt = attempt;
        }
    }
    if (lanes->attempt != attempt - 1) {
        snake_circuit_attempt(&circuit, lanes->attempt);
        lay_along(lanes, &circuit);
    }
    if (100 * (circuit.ring.size + lanes->spares) < LEAST_PERCENT * room)
        snake_lanes_clear(lanes);
    arena_free(&scratch);
}

void snake_lay_lanes(SnakeLanes *lanes, const Grid *grid, Arena *arena) {
    int room = 0;
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        room += grid->weight[tile] != GRID_BLOCKED;
    snake_lanes_init(lanes, grid->size, arena);
    if (!snake_lay_in_blocks(lanes, grid))
        lay_along_best_circuit(lanes, grid, room);
    snake_lanes_finish(lanes);
    lanes->cover_floor = lanes->size + lanes->spares == room;
}
