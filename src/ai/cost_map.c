#include "ai/cost_map.h"

#include <string.h>

void cost_map_init(CostMap *map, Size size, Arena *arena) {
    int margin = size.width + 1;
    Cost *marks = ARENA_ARRAY(arena, Cost, size_area(size) + 2 * margin);
    *map = (CostMap){size, marks + margin, -COST_LIMIT};
}

void cost_map_forget(CostMap *map) {
    if (map->base < INT64_MIN / 2) { // after 67 million searches
        memset(map->marks, 0, (size_t)size_area(map->size) * sizeof *map->marks);
        map->base = 0;
    }
    map->base -= COST_LIMIT;
}
