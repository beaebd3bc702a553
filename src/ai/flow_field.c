#include "ai/flow_field.h"

#include "ai/canonical.h"
#include "core/tile_list.h"

// Every step costs at least COST_STRAIGHT, so tiles whose costs fall in one band of that width
// cannot improve one another, and may be settled in any order. That leaves no need for a priority
// queue: sift the frontier for the next band, spread from those tiles, and repeat.
struct FlowField {
    CostMap costs;
    int8_t *outwards; // the step by which the search came; valid for tiles that have a cost
    // Each has a place to spare, for a write that is made without asking and then not counted.
    TileList frontier, settled;
    int spread_count; // of the settled tiles
    Cost band_end;
    Ways ways;
    bool canonical;
    const CanonicalTable *onward;
};

FlowField *flow_field_new(Size size, Arena *arena) {
    int area = size_area(size);
    FlowField *field = ARENA_NEW(arena, FlowField);
    cost_map_init(&field->costs, size, arena);
    field->outwards = ARENA_ARRAY(arena, int8_t, area);
    field->frontier.tiles = ARENA_ARRAY(arena, Tile, area + 1);
    field->settled.tiles = ARENA_ARRAY(arena, Tile, area + 1);
    field->onward = canonical_table_new(arena);
    return field;
}

// A tile that is new to the search joins `list`.
static inline void offer(FlowField *field, TileList *list, Tile tile, Cost cost,
                         Direction outwards) {
    if (!cost_map_is_dearer(&field->costs, tile, cost))
        return;
    list->tiles[list->count] = tile;
    list->count += !cost_map_has(&field->costs, tile);
    cost_map_set(&field->costs, tile, cost);
    field->outwards[tile] = (int8_t)outwards;
}

// Each tile is written to both lists and counted in one, which needs no branch.
static inline void settle_next_band(FlowField *field) {
    TileList *frontier = &field->frontier, *settled = &field->settled;
    int count = frontier->count;
    frontier->count = 0;
    field->band_end += COST_STRAIGHT;
    for (int index = 0; index < count; index++) {
        Tile tile = frontier->tiles[index];
        bool due = cost_map_known(&field->costs, tile) < field->band_end;
        settled->tiles[settled->count] = frontier->tiles[frontier->count] = tile;
        settled->count += due;
        frontier->count += !due;
    }
}

// The search runs against the traffic: a neighbour would step onto this tile, and pay its weight.
static inline void spread(FlowField *field, const Grid *grid, Tile tile) {
    int weight = grid->weight[tile];
    Cost cost = cost_map_known(&field->costs, tile);
    Directions hopeful = grid_moves(grid, tile, field->ways) &
                         cost_map_dearer_neighbours(&field->costs, tile, weight);
    while (hopeful) {
        Direction way = directions_take(&hopeful);
        offer(field, &field->frontier, tile + grid->offset[way], cost + weight * cost_of_step(way),
              way);
    }
}

// A large board outgrows the cache, so ask a band early for a tile, which may be off the board.
static ALWAYS_INLINE void prefetch(const FlowField *field, const Grid *grid, Tile tile) {
    if ((unsigned)tile >= (unsigned)size_area(field->costs.size))
        return;
    __builtin_prefetch(&field->costs.marks[tile]);
    __builtin_prefetch(&field->outwards[tile]);
    __builtin_prefetch(&grid->moves[tile]);
}

// On plain floor only canonical routes need following, and most tiles then have one way on. A
// straight step always ends in the very next band, so it needs no sifting.
static inline void spread_canonically(FlowField *field, const Grid *grid, Tile tile) {
    Cost cost = cost_map_known(&field->costs, tile);
    Directions onward = canonical_look_up(field->onward, grid->moves[tile], field->outwards[tile]);
    for (Directions straight = onward & STRAIGHT_DIRECTIONS; straight;) {
        Direction way = directions_take(&straight);
        offer(field, &field->settled, tile + grid->offset[way], cost + COST_STRAIGHT, way);
        prefetch(field, grid, tile + 2 * grid->offset[way]);
    }
    for (Directions diagonal = onward & DIAGONAL_DIRECTIONS; diagonal;) {
        Direction way = directions_take(&diagonal);
        offer(field, &field->frontier, tile + grid->offset[way], cost + COST_DIAGONAL, way);
    }
}

static inline bool is_finished(const FlowField *field) {
    return field->frontier.count == 0 && field->spread_count == field->settled.count;
}

void flow_field_begin(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    cost_map_wipe(&field->costs);
    field->frontier.count = field->settled.count = field->spread_count = 0;
    field->band_end = 0;
    field->ways = ways;
    field->canonical = ways == EIGHT_WAYS && grid_is_plain(grid);
    for (int index = 0; index < count; index++)
        if (grid->weight[goals[index]] != GRID_BLOCKED)
            offer(field, &field->frontier, goals[index], 0, NO_DIRECTION);
}

bool flow_field_resume(FlowField *field, const Grid *grid, int tiles) {
    FlowField copy = *field; // which no store can alias, so it stays in registers
    while (copy.spread_count - field->spread_count < tiles && !is_finished(&copy)) {
        settle_next_band(&copy);
        const Tile *next = copy.settled.tiles + copy.spread_count;
        const Tile *end = copy.settled.tiles + copy.settled.count;
        copy.spread_count = copy.settled.count;
        while (next < end && copy.canonical)
            spread_canonically(&copy, grid, *next++);
        while (next < end)
            spread(&copy, grid, *next++);
    }
    *field = copy;
    return is_finished(field);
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
    return field->settled.count;
}

Tile flow_field_settled(const FlowField *field, int index) {
    return field->settled.tiles[index];
}
