#include "snake/level/format.h"

#include "ai/reach.h"
#include "engine/level/census.h"

int snake_survey(const Level *level, Grid *grid, Arena *arena) {
    int area = size_area(level->size);
    grid_init(grid, level->size, arena);
    for (Tile tile = 0; tile < area; tile++)
        grid->weight[tile] = level->tiles[tile] == SNAKE_WALL ? GRID_BLOCKED : GRID_FLOOR;
    grid_refresh(grid);

    Arena scratch = {0};
    Bfs bfs;
    bfs_init(&bfs, area, &scratch);
    reach_from(&bfs, grid, census_list(level, SNAKE_START, &scratch));
    for (Tile tile = 0; tile < area; tile++)
        if (bfs_steps(&bfs, tile) == BFS_UNREACHED)
            grid->weight[tile] = GRID_BLOCKED;
    grid_refresh(grid);
    arena_free(&scratch);
    return bfs.reached;
}
