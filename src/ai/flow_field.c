// Dijkstra's search, run outwards from the goals:
//
//     reach each goal at no cost
//     while a tile is waiting
//         settle the cheapest
//         reach each neighbour to which it gives a cheaper way, and point that neighbour back at it
#include "ai/flow_field.h"

#include "ai/band_queue.h"
#include "ai/canonical.h"

struct FlowField {
    CostMap costs;
    int8_t *outwards; // the step by which the search came; valid for tiles that have a cost
    BandQueue frontier;
    Ways ways;
    bool is_plain; // eight ways and no mud, so only canonical routes need following
    const CanonicalTable *onward;
};

static inline Directions promising_moves(const FlowField *field, const Grid *grid, Tile tile) {
    if (field->is_plain)
        return canonical_look_up(field->onward, grid->moves[tile], field->outwards[tile]);
    return grid_moves(grid, tile, field->ways) &
           cost_map_dearer_neighbours(&field->costs, tile, grid->weight[tile]);
}

static inline void reach(FlowField *field, Tile tile, Cost cost, Direction move) {
    if (!cost_map_is_dearer(&field->costs, tile, cost))
        return;
    bool due_next = field->is_plain && move != NO_DIRECTION && !direction_is_diagonal(move);
    band_queue_push(&field->frontier, tile, !cost_map_has(&field->costs, tile), due_next);
    cost_map_set(&field->costs, tile, cost);
    field->outwards[tile] = (int8_t)move;
}

// The search runs against the traffic: a neighbour would step onto this tile, and pay its weight.
static inline void spread(FlowField *field, const Grid *grid, Tile tile) {
    Cost so_far = cost_map_known(&field->costs, tile),
         weight = field->is_plain ? GRID_FLOOR : grid->weight[tile];
    for (Directions moves = promising_moves(field, grid, tile); moves;) {
        Direction move = directions_take(&moves);
        reach(field, tile + grid->offset[move], so_far + weight * cost_of_step(move), move);
        cost_map_prefetch(&field->costs, grid, tile + 2 * grid->offset[move]);
    }
}

bool flow_field_resume(FlowField *restrict field, const Grid *restrict grid, int tiles) {
    while (tiles > 0 && !band_queue_is_empty(&field->frontier)) {
        TileList cheapest = band_queue_pop(&field->frontier, &field->costs);
        for (int index = 0; index < cheapest.count; index++)
            spread(field, grid, cheapest.tiles[index]);
        tiles -= cheapest.count;
    }
    return band_queue_is_empty(&field->frontier);
}

void flow_field_begin(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    cost_map_wipe(&field->costs);
    field->frontier = (BandQueue){{field->frontier.waiting.tiles}, {field->frontier.settled.tiles}};
    field->ways = ways;
    field->is_plain = ways == EIGHT_WAYS && grid_is_plain(grid);
    for (int index = 0; index < count; index++)
        if (grid->weight[goals[index]] != GRID_BLOCKED)
            reach(field, goals[index], 0, NO_DIRECTION);
}

FlowField *flow_field_new(Size size, Arena *arena) {
    int area = size_area(size);
    FlowField *field = ARENA_NEW(arena, FlowField);
    cost_map_init(&field->costs, size, arena);
    field->outwards = ARENA_ARRAY(arena, int8_t, area);
    field->frontier.waiting.tiles = ARENA_ARRAY(arena, Tile, area + 1);
    field->frontier.settled.tiles = ARENA_ARRAY(arena, Tile, area + 1);
    field->onward = canonical_table_new(arena);
    return field;
}

void flow_field_build(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    flow_field_begin(field, grid, ways, goals, count);
    flow_field_resume(field, grid, SEARCH_TO_THE_END);
}

Cost flow_field_cost(const FlowField *field, Tile tile) {
    return cost_map_get(&field->costs, tile);
}

Direction flow_field_direction(const FlowField *field, Tile tile) {
    if (!cost_map_has(&field->costs, tile) || field->outwards[tile] == NO_DIRECTION)
        return NO_DIRECTION;
    return direction_opposite(field->outwards[tile]);
}

int flow_field_settled_count(const FlowField *field) {
    return field->frontier.popped;
}

Tile flow_field_settled(const FlowField *field, int index) {
    return field->frontier.settled.tiles[index];
}
