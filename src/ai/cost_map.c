#include "ai/cost_map.h"

#include <string.h>

void cost_map_init(CostMap *map, Size size, Arena *arena) {
    int margin = size.width + 1;
    Cost *marks = ARENA_ARRAY(arena, Cost, size_area(size) + 2 * margin);
    *map = (CostMap){size, marks + margin, -COST_LIMIT};
}

void cost_map_wipe(CostMap *map) {
    memset(map->marks, 0, (size_t)size_area(map->size) * sizeof *map->marks);
    map->base = -COST_LIMIT;
}

void cost_map_forget(CostMap *map) {
    map->base -= COST_LIMIT;
    if (map->base < INT64_MIN / 2) // after 67 million searches
        cost_map_wipe(map);
}

Cost cost_of_route(const Grid *grid, const Tile *route, int count) {
    Cost cost = 0;
    for (int index = 1; index < count; index++) {
        Point from = point_of(grid->size, route[index - 1]),
              to = point_of(grid->size, route[index]);
        cost += cost_of_step(direction_between(from, to)) * grid->weight[route[index]];
    }
    return cost;
}
