#include "ai/flow_field.h"

#include <string.h>

// Every step costs at least COST_STRAIGHT, so tiles whose costs fall in one band of that width
// cannot improve one another, and may be settled in any order. A ring of bands is the whole queue.
enum { BANDS = 32 };
_Static_assert((GRID_MAX_WEIGHT * COST_DIAGONAL) < (BANDS - 1) * COST_STRAIGHT,
               "a step fits the ring");

typedef struct {
    int8_t direction;
    bool settled;
} Arrow;

struct FlowField {
    CostMap costs;
    Arrow *arrows; // valid for tiles that have a cost
    Ways ways;
    Tile *settled;
    int settled_count;

    BucketLink *links;
    uint32_t first[BANDS], pushed, popped, band;
};

FlowField *flow_field_new(Size size, Arena *arena) {
    int area = size_area(size);
    FlowField *field = ARENA_NEW(arena, FlowField);
    cost_map_init(&field->costs, size, arena);
    field->arrows = ARENA_ARRAY(arena, Arrow, area);
    field->settled = ARENA_ARRAY(arena, Tile, area);
    // A tile is queued as a goal, or at most once for each pair of neighbours.
    field->links = ARENA_ARRAY(arena, BucketLink, 4 * area + 1);
    return field;
}

static inline void reach(FlowField *field, Tile tile, Cost cost, Direction direction) {
    cost_map_set(&field->costs, tile, cost);
    field->arrows[tile] = (Arrow){(int8_t)direction, false};
    uint32_t *first = &field->first[(uint64_t)cost / COST_STRAIGHT % BANDS];
    field->links[++field->pushed] = (BucketLink){tile, *first};
    *first = field->pushed;
}

static inline Tile take_nearest(FlowField *field) {
    while (!field->first[field->band])
        field->band = (field->band + 1) % BANDS;
    BucketLink link = field->links[field->first[field->band]];
    field->first[field->band] = link.next;
    field->popped++;
    return link.item;
}

// The search runs against the traffic: a neighbour would step onto this tile, and pay its weight.
static inline void settle(FlowField *field, const Grid *grid, Tile tile) {
    field->arrows[tile].settled = true;
    field->settled[field->settled_count++] = tile;
    int weight = grid->weight[tile];
    Cost cost = cost_map_known(&field->costs, tile);
    Directions improved = grid_moves(grid, tile, field->ways) &
                          cost_map_dearer_neighbours(&field->costs, tile, weight);
    while (improved) {
        Direction outwards = directions_take(&improved);
        reach(field, tile + grid->offset[outwards], cost + weight * cost_of_step(outwards),
              direction_opposite(outwards));
    }
}

void flow_field_begin(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    cost_map_forget(&field->costs);
    memset(field->first, 0, sizeof field->first);
    field->pushed = field->popped = field->band = 0;
    field->settled_count = 0;
    field->ways = ways;
    for (int index = 0; index < count; index++)
        if (grid->weight[goals[index]] != GRID_BLOCKED &&
            cost_map_is_dearer(&field->costs, goals[index], 0))
            reach(field, goals[index], 0, NO_DIRECTION);
}

bool flow_field_resume(FlowField *field, const Grid *grid, int tiles) {
    while (tiles > 0 && field->popped < field->pushed) {
        Tile tile = take_nearest(field);
        if (!field->arrows[tile].settled) {
            settle(field, grid, tile);
            tiles--;
        }
    }
    return field->popped == field->pushed;
}

void flow_field_build(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count) {
    flow_field_begin(field, grid, ways, goals, count);
    flow_field_resume(field, grid, SEARCH_TO_THE_END);
}

Cost flow_field_cost(const FlowField *field, Tile tile) {
    return cost_map_get(&field->costs, tile);
}

Direction flow_field_direction(const FlowField *field, Tile tile) {
    bool reached = flow_field_cost(field, tile) != COST_UNREACHED;
    return reached ? (Direction)field->arrows[tile].direction : NO_DIRECTION;
}

int flow_field_settled_count(const FlowField *field) {
    return field->settled_count;
}

Tile flow_field_settled(const FlowField *field, int index) {
    return field->settled[index];
}
