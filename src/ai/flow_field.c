#include "ai/flow_field.h"

#include <string.h>

// Every step costs at least COST_STRAIGHT, so tiles whose costs fall in one band of that width
// cannot improve one another, and may be settled in any order. A ring of bands is the whole queue.
enum { BANDS = 32 };
_Static_assert(GRID_MAX_WEIGHT *COST_DIAGONAL / COST_STRAIGHT + 1 < BANDS, "a step fits the ring");

struct FlowField {
    int area;
    Cost *cost;
    int8_t *direction;
    bool *is_settled;
    Tile *settled;
    int settled_count;
    BucketLink *links;
};

FlowField *flow_field_new(Size size, Arena *arena) {
    FlowField *field = ARENA_NEW(arena, FlowField);
    field->area = size_area(size);
    field->cost = ARENA_ARRAY(arena, Cost, field->area);
    field->direction = ARENA_ARRAY(arena, int8_t, field->area);
    field->is_settled = ARENA_ARRAY(arena, bool, field->area);
    field->settled = ARENA_ARRAY(arena, Tile, field->area);
    field->links = ARENA_ARRAY(arena, BucketLink, 5 * field->area + 1);
    return field;
}

void flow_field_build(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    uint32_t first[BANDS] = {0}, pushed = 0, popped = 0;
    memset(field->is_settled, 0, (size_t)field->area);
    for (Tile tile = 0; tile < field->area; tile++)
        field->cost[tile] = COST_UNREACHED;
    field->settled_count = 0;
    for (int index = 0; index < count; index++) {
        Tile goal = goals[index];
        if (grid->weight[goal] == GRID_BLOCKED || field->cost[goal] == 0)
            continue;
        field->cost[goal] = 0;
        field->direction[goal] = NO_DIRECTION;
        field->links[++pushed] = (BucketLink){goal, first[0]};
        first[0] = pushed;
    }
    for (int band = 0; popped < pushed; band = (band + 1) % BANDS) {
        for (uint32_t link = first[band]; link; link = field->links[link].next, popped++) {
            Tile tile = field->links[link].item;
            if (field->is_settled[tile])
                continue;
            field->is_settled[tile] = true;
            field->settled[field->settled_count++] = tile;
            for (int direction = 0; direction < (int)ways; direction++) {
                Tile next = tile + grid->offset[direction];
                Cost length = direction_is_diagonal(direction) ? COST_DIAGONAL : COST_STRAIGHT;
                Cost cost = field->cost[tile] + length * grid->weight[tile];
                if (!grid_can_step(grid, tile, direction) || cost >= field->cost[next])
                    continue;
                field->cost[next] = cost;
                field->direction[next] = (int8_t)direction_opposite(direction);
                field->links[++pushed] = (BucketLink){next, first[cost / COST_STRAIGHT % BANDS]};
                first[cost / COST_STRAIGHT % BANDS] = pushed;
            }
        }
        first[band] = 0;
    }
}

Cost flow_field_cost(const FlowField *field, Tile tile) {
    return field->is_settled[tile] ? field->cost[tile] : COST_UNREACHED;
}

Direction flow_field_direction(const FlowField *field, Tile tile) {
    return field->is_settled[tile] ? (Direction)field->direction[tile] : NO_DIRECTION;
}

int flow_field_settled_count(const FlowField *field) {
    return field->settled_count;
}

Tile flow_field_settled(const FlowField *field, int index) {
    return field->settled[index];
}
