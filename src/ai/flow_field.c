#include "ai/flow_field.h"

#include "ai/canonical.h"

// Every step costs at least COST_STRAIGHT, so tiles whose costs fall in one band of that width
// cannot improve one another, and may be settled in any order. That leaves no need for a priority
// queue: sift the frontier for the next band, spread from those tiles, and repeat.
struct FlowField {
    CostMap costs;
    int8_t *outwards; // the step by which the search came; valid for tiles that have a cost
    Tile *frontier, *settled;
    int frontier_count, settled_count;
    Cost band_end;
    Ways ways;
    bool canonical;
    uint8_t (*onward)[UINT8_MAX + 1]; // canonical_onward, by 1 + arrival and moves
};

FlowField *flow_field_new(Size size, Arena *arena) {
    int area = size_area(size);
    FlowField *field = ARENA_NEW(arena, FlowField);
    cost_map_init(&field->costs, size, arena);
    field->outwards = ARENA_ARRAY(arena, int8_t, area);
    // One to spare in each, for the writes that are made without asking and then not counted.
    field->frontier = ARENA_ARRAY(arena, Tile, area + 1);
    field->settled = ARENA_ARRAY(arena, Tile, area + 1);
    field->onward = arena_alloc(arena, 1 + EIGHT_WAYS, sizeof *field->onward);
    for (Direction arrival = NO_DIRECTION; arrival <= NORTH_WEST; arrival++)
        for (Directions moves = 0; moves <= UINT8_MAX; moves++)
            field->onward[1 + arrival][moves] = (uint8_t)canonical_onward(moves, arrival);
    return field;
}

static inline void offer(FlowField *field, Tile tile, Cost cost, Direction outwards) {
    if (!cost_map_is_dearer(&field->costs, tile, cost))
        return;
    field->frontier[field->frontier_count] = tile;
    field->frontier_count += !cost_map_has(&field->costs, tile);
    cost_map_set(&field->costs, tile, cost);
    field->outwards[tile] = (int8_t)outwards;
}

// Each tile is written to both lists and counted in one, which needs no branch.
static void settle_next_band(FlowField *field) {
    Cost band_end = field->band_end += COST_STRAIGHT;
    int waiting = 0, settled = field->settled_count;
    for (int index = 0, count = field->frontier_count; index < count; index++) {
        Tile tile = field->frontier[index];
        bool due = cost_map_known(&field->costs, tile) < band_end;
        field->settled[settled] = field->frontier[waiting] = tile;
        settled += due;
        waiting += !due;
    }
    field->frontier_count = waiting;
    field->settled_count = settled;
}

// The search runs against the traffic: a neighbour would step onto this tile, and pay its weight.
static inline void spread(FlowField *field, const Grid *grid, Tile tile) {
    int weight = grid->weight[tile];
    Cost cost = cost_map_known(&field->costs, tile);
    Directions hopeful = grid_moves(grid, tile, field->ways) &
                         cost_map_dearer_neighbours(&field->costs, tile, weight);
    while (hopeful) {
        Direction way = directions_take(&hopeful);
        offer(field, tile + grid->offset[way], cost + weight * cost_of_step(way), way);
    }
}

// On plain floor only canonical routes need following, and most tiles then have one way on.
static inline void spread_canonically(FlowField *field, const Grid *grid, Tile tile) {
    Cost cost = cost_map_known(&field->costs, tile);
    Directions onward = field->onward[1 + field->outwards[tile]][grid->moves[tile]];
    while (onward) {
        Direction way = directions_take(&onward);
        offer(field, tile + grid->offset[way], cost + cost_of_step(way), way);
    }
}

static void spread_from(FlowField *shared, const Grid *grid, const Tile *tiles, int count) {
    FlowField field = *shared; // a copy that no store can alias, so that it stays in registers
    if (field.canonical)
        for (int index = 0; index < count; index++)
            spread_canonically(&field, grid, tiles[index]);
    else
        for (int index = 0; index < count; index++)
            spread(&field, grid, tiles[index]);
    shared->frontier_count = field.frontier_count;
}

void flow_field_begin(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    cost_map_wipe(&field->costs);
    field->frontier_count = field->settled_count = 0;
    field->band_end = 0;
    field->ways = ways;
    field->canonical = ways == EIGHT_WAYS && grid_is_plain(grid);
    for (int index = 0; index < count; index++)
        if (grid->weight[goals[index]] != GRID_BLOCKED)
            offer(field, goals[index], 0, NO_DIRECTION);
}

bool flow_field_resume(FlowField *field, const Grid *grid, int tiles) {
    while (tiles > 0 && field->frontier_count > 0) {
        int first = field->settled_count;
        settle_next_band(field);
        spread_from(field, grid, field->settled + first, field->settled_count - first);
        tiles -= field->settled_count - first;
    }
    return field->frontier_count == 0;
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
    return field->settled_count;
}

Tile flow_field_settled(const FlowField *field, int index) {
    return field->settled[index];
}
