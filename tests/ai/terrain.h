// Random grids, and a slow and obvious search to check the quick ones against.
#ifndef TESTS_AI_TERRAIN_H
#define TESTS_AI_TERRAIN_H

#include "ai/search.h"
#include "core/random.h"
#include "support/harness.h"

// `heaviest` is 1 for plain floor.
static inline Grid random_grid(Random *random, Size limit, int heaviest, Arena *arena) {
    Grid grid;
    int width = random_between(random, 1, limit.width);
    int height = random_between(random, 1, limit.height);
    int walls = random_below(random, 40);
    grid_init(&grid, (Size){width, height}, arena);
    for (Tile tile = 0; tile < width * height; tile++)
        if (!random_percent(random, walls))
            grid.weight[tile] = (uint8_t)random_between(random, 1, heaviest);
    grid.weight[random_below(random, width * height)] = GRID_FLOOR;
    grid_refresh(&grid);
    return grid;
}

static inline Tile random_open_tile(Random *random, const Grid *grid) {
    for (;;) {
        Tile tile = random_below(random, size_area(grid->size));
        if (grid->weight[tile] != GRID_BLOCKED)
            return tile;
    }
}

// Worked out from the weights alone. COST_UNREACHED if the step is not legal.
static inline Cost plain_step_cost(const Grid *grid, Point from, Point to, Ways ways) {
    bool diagonal = point_manhattan(from, to) == 2;
    if (point_chebyshev(from, to) != 1 || (diagonal && ways == FOUR_WAYS) ||
        !grid_is_open(grid, to) || !grid_is_open(grid, (Point){from.x, to.y}) ||
        !grid_is_open(grid, (Point){to.x, from.y}))
        return COST_UNREACHED;
    return (Cost)(diagonal ? COST_DIAGONAL : COST_STRAIGHT) * grid->weight[tile_of(grid->size, to)];
}

// Bellman and Ford: improve every step until nothing changes.
static inline Cost *plain_costs(const Grid *grid, Tile start, Ways ways, Arena *arena) {
    int area = size_area(grid->size);
    Cost *costs = ARENA_ARRAY(arena, Cost, area);
    for (Tile tile = 0; tile < area; tile++)
        costs[tile] = tile == start ? 0 : COST_UNREACHED;
    for (bool changed = true; changed;) {
        changed = false;
        for (Tile tile = 0; tile < area; tile++)
            for (int way = 0; way < EIGHT_WAYS && costs[tile] != COST_UNREACHED; way++) {
                Point from = point_of(grid->size, tile), to = point_step(from, way);
                Cost step = plain_step_cost(grid, from, to, ways);
                if (step != COST_UNREACHED && costs[tile] + step < costs[tile_of(grid->size, to)]) {
                    costs[tile_of(grid->size, to)] = costs[tile] + step;
                    changed = true;
                }
            }
    }
    return costs;
}

// Fails the test unless every step is legal.
static inline Cost walk_route(const Grid *grid, const Tile *route, int count, Ways ways) {
    Cost total = 0;
    for (int index = 1; index < count; index++) {
        Cost step = plain_step_cost(grid, point_of(grid->size, route[index - 1]),
                                    point_of(grid->size, route[index]), ways);
        assert_true(step != COST_UNREACHED);
        total += step;
    }
    return total;
}

#endif
