#include "snake/level/circuit.h"

enum { MOST_TILES_VISITED = 3000000 }; // in an attempt: bounds the wait on a large board

void snake_circuit_init(SnakeCircuit *circuit, const Grid *grid, Arena *arena) {
    *circuit = (SnakeCircuit){.twin = ARENA_ARRAY(arena, Tile, size_area(grid->size))};
    cover_init(&circuit->cover, grid, &circuit->budget, arena);
}

// Links a tile both these ways, for good.
static bool pin_bend(CycleCover *cover, Tile tile, Direction one, Direction other) {
    if (!cover_is_usable(cover, tile, other) || !cover_force_link(cover, tile, one))
        return false;
    cover_set_usable(cover, tile, one, false);
    bool bends = cover_force_link(cover, tile, other);
    cover_set_usable(cover, tile, bends ? other : one, !bends);
    return bends;
}

static Tile make_twin(CycleCover *cover, Tile spare) {
    const Grid *grid = cover->grid;
    int first = random_below(&cover->dice, FOUR_WAYS);
    for (int turn = first; turn < first + FOUR_WAYS; turn++) {
        Direction one = (Direction)(turn % FOUR_WAYS), other = (Direction)((turn + 1) % FOUR_WAYS);
        Tile twin = spare + grid->offset[one] + grid->offset[other];
        if (grid_can_step(grid, spare, one) && grid_can_step(grid, spare, other) &&
            pin_bend(cover, twin, direction_opposite(one), direction_opposite(other)))
            return twin;
    }
    return NO_TILE;
}

void snake_circuit_attempt(SnakeCircuit *circuit, int attempt) {
    CycleCover *cover = &circuit->cover;
    budget_begin(&circuit->budget, MOST_TILES_VISITED, MOST_TILES_VISITED);
    cover->dice = random_seeded((uint64_t)attempt, 0);
    circuit->origin = (Point){attempt % 2, attempt / 2 % 2};
    cover_match(cover, circuit->origin);
    for (Tile tile = 0; tile < size_area(cover->grid->size); tile++) {
        bool is_left_out = cover->grid->weight[tile] != GRID_BLOCKED && !cover->links[tile];
        circuit->twin[tile] = is_left_out ? make_twin(cover, tile) : NO_TILE;
    }
    circuit->ring = hamilton_merge(cover, circuit->origin);
}
