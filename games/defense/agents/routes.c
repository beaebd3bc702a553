#include "defense/agents/routes.h"

#include <string.h>

#include "ai/cost_map.h"

void defense_build_field(FlowField *field, const Layout *layout, const Grid *grid,
                         int destination) {
    const TileList *goals = &layout->goals[destination];
    flow_field_build(field, grid, EIGHT_WAYS, goals->tiles, goals->count);
}

int defense_step_cost(const Layout *layout, Gait gait, Tile from, Direction direction) {
    const Grid *terrain = &layout->terrain;
    int length = (int)cost_of_step(direction);
    return gait == GAIT_FLY ? length : length * terrain->weight[from + terrain->offset[direction]];
}

int defense_shortest_route(const Layout *layout, const FlowField *field) {
    int shortest = INT32_MAX;
    for (int index = 0; index < layout->spawns.count; index++) {
        Cost cost = flow_field_cost(field, layout->spawns.tiles[index]);
        shortest = min_int(shortest, cost_in_whole_steps(cost));
    }
    return shortest;
}

bool defense_is_sealed(const Layout *layout, const FlowField *field) {
    for (int index = 0; index < layout->spawns.count; index++)
        if (flow_field_cost(field, layout->spawns.tiles[index]) == COST_UNREACHED)
            return true;
    return false;
}

void defense_mark_routes(const Layout *layout, const FlowField *field, uint8_t *marks) {
    memset(marks, 0, (size_t)size_area(layout->size));
    for (int index = 0; index < layout->spawns.count; index++) {
        // Routes that meet never part again, so one that joins another is finished.
        for (Tile tile = layout->spawns.tiles[index]; !marks[tile];) {
            Direction direction = flow_field_direction(field, tile);
            if (direction == NO_DIRECTION)
                break;
            marks[tile] = (uint8_t)(direction + 1);
            tile += layout->terrain.offset[direction];
        }
    }
}

void defense_reserve_routes(const Layout *layout, const FlowField *field, uint8_t *marks,
                            bool *reserved) {
    defense_mark_routes(layout, field, marks);
    for (Tile tile = 0; tile < size_area(layout->size); tile++) {
        if (!marks[tile])
            continue;
        // A diagonal step also needs the tiles on both sides of it.
        Point offset = direction_offset((Direction)(marks[tile] - 1));
        reserved[tile] = reserved[tile + offset.x] = true;
        reserved[tile + offset.y * layout->size.width] = true;
    }
}
