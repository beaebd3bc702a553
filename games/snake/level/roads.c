#include "snake/level/roads.h"

void snake_roads_init(SnakeRoads *roads, Size size, Arena *arena) {
    *roads = (SnakeRoads){.size = size, .nowhere = size_area(size)};
    roads->exits = arena_alloc(arena, (size_t)roads->nowhere, sizeof *roads->exits);
    roads->entries = arena_alloc(arena, (size_t)roads->nowhere, sizeof *roads->entries);
    for (Tile tile = 0; tile < roads->nowhere; tile++)
        for (int way = 0; way < FOUR_WAYS; way++)
            roads->exits[tile][way] = roads->entries[tile][way] = roads->nowhere;
}

static void append(SnakeRoads *roads, Tile *neighbours, Tile tile) {
    int way = 0;
    while (neighbours[way] != roads->nowhere)
        way++;
    neighbours[way] = tile;
    roads->ways = max_int(roads->ways, way + 1);
}

void snake_roads_add(SnakeRoads *roads, Tile from, Tile to) {
    append(roads, roads->exits[from], to);
    append(roads, roads->entries[to], from);
}

void snake_roads_add_all(SnakeRoads *roads, const Grid *grid) {
    for (Tile tile = 0; tile < roads->nowhere; tile++)
        for (Direction direction = NORTH; direction <= WEST; direction++)
            if (grid->weight[tile] != GRID_BLOCKED && grid_can_step(grid, tile, direction))
                snake_roads_add(roads, tile, tile + grid->offset[direction]);
}
