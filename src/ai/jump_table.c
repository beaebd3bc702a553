#include "ai/jump_table.h"

void jump_table_init(JumpTable *table, Size size, Arena *arena) {
    Jump(*jumps)[EIGHT_WAYS] =
        arena_alloc(arena, (size_t)size.width * (size_t)(size.height + 2), sizeof *jumps);
    *table = (JumpTable){jumps + size.width, 0, canonical_table_new(arena)};
}

static ALWAYS_INLINE bool matters(const JumpTable *table, const Grid *grid, Tile tile,
                                  Direction arrival) {
    if (!direction_is_diagonal(arrival))
        return (canonical_look_up(table->onward, grid->moves[tile], arrival) & ~(1U << arrival)) !=
               0;
    const Jump *jumps = table->jumps[tile];
    return max_int(jumps[canonical_left_of(arrival)], jumps[canonical_right_of(arrival)]) > 0;
}

// A run is one step longer than the run from the next tile, which must have been measured first.
// Walls come at random, so this multiplies where it could branch.
static ALWAYS_INLINE void measure(JumpTable *table, const Grid *grid, Tile tile,
                                  Direction direction) {
    int can_step = grid_can_step(grid, tile, direction);
    Tile next = tile + can_step * grid->offset[direction];
    int stops = matters(table, grid, next, direction), rest = table->jumps[next][direction];
    int longer = rest + 2 * (rest > 0) - 1;
    table->jumps[tile][direction] = (Jump)(can_step * (stops + (1 - stops) * longer));
}

static void sweep_going_down(JumpTable *table, const Grid *grid, int y) {
    Tile first = y * grid->size.width, last = first + grid->size.width - 1;
    for (int x = 0; x < grid->size.width; x++) {
        measure(table, grid, last - x, EAST);
        measure(table, grid, first + x, WEST);
        measure(table, grid, first + x, NORTH);
        measure(table, grid, first + x, NORTH_EAST);
        measure(table, grid, first + x, NORTH_WEST);
    }
}

static void sweep_going_up(JumpTable *table, const Grid *grid, int y) {
    for (Tile tile = y * grid->size.width; tile < (y + 1) * grid->size.width; tile++) {
        measure(table, grid, tile, SOUTH);
        measure(table, grid, tile, SOUTH_EAST);
        measure(table, grid, tile, SOUTH_WEST);
    }
}

bool jump_table_build(JumpTable *table, const Grid *grid, int rows) {
    int height = grid->size.height;
    for (; rows > 0 && table->rows_swept < 2 * height; rows--, table->rows_swept++) {
        if (table->rows_swept < height)
            sweep_going_down(table, grid, table->rows_swept);
        else
            sweep_going_up(table, grid, 2 * height - 1 - table->rows_swept);
    }
    return table->rows_swept == 2 * height;
}
