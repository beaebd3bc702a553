#include "snake/brains/planner/travel_time.h"

// What a move adds to the cost of a journey. It fades from the full worth towards the least, and is
// most of the way there after a few sides of the board.
enum { FULL_WORTH = 1 << 16, LEAST_WORTH = FULL_WORTH * 3 / 5, FADE_SIDES = 4 };

typedef struct {
    SnakeTravelTime travel;
    const Tile *junction; // of the lanes
    SnakeSketch sketch;
    int front, back; // of the queue
    int start, clock;
    int leaving;    // the place in the trail of the next tile that the tail gives up
    int free_tiles; // that were free at the start and are yet to be reached
} Flood;

void snake_travel_time_init(SnakeTravelTime *travel, const SnakeLanes *lanes,
                            const SnakeRoads *streets, int side, Arena *arena) {
    const SnakeRoads *roads = &lanes->roads;
    *travel = (SnakeTravelTime){.lanes = lanes, .streets = streets};
    travel->lasting = FULL_WORTH - FULL_WORTH / (FADE_SIDES * side);
    travel->queue = ARENA_ARRAY(arena, Tile, roads->nowhere + 1);
    travel->stamp = ARENA_ARRAY(arena, uint32_t, roads->nowhere + 1);
}

// Queues the junction ahead of a tile if the tile can be crossed and the junction is new. It
// always writes, and moves the end of the queue only if so.
static inline void cross(Flood *flood, Tile tile, bool can_cross) {
    const SnakeTravelTime *travel = &flood->travel;
    Tile junction = flood->junction[tile];
    uint32_t stamp = travel->stamp[junction];
    bool is_new = can_cross & (stamp != travel->generation);
    travel->stamp[junction] = is_new ? travel->generation : stamp;
    travel->queue[flood->back] = junction;
    flood->back += is_new;
}

static inline bool has_come_to(const Flood *flood, Tile tile) {
    const SnakeTravelTime *travel = &flood->travel;
    Tile behind = flood->junction[travel->lanes->roads.entries[tile][0]];
    return travel->stamp[behind] == travel->generation;
}

static inline Flood begin_flood(SnakeTravelTime *travel, const SnakeSketch *sketch, bool in_lanes) {
    travel->generation++;
    Flood flood = {.travel = *travel, .junction = travel->lanes->junction, .sketch = *sketch};
    flood.start = flood.clock = snake_sketch_clock(sketch);
    flood.leaving = snake_sketch_tail_index(sketch);
    flood.free_tiles = sketch->room - (sketch->covered + sketch->moves - max_int(flood.leaving, 0));
    Tile head = snake_sketch_head(sketch), first = in_lanes ? flood.junction[head] : head;
    travel->queue[flood.back++] = first;
    travel->stamp[first] = travel->generation;
    return flood;
}

// One move's worth of flooding; returns the work done. Inlined, the flood stays in registers.
__attribute__((always_inline)) static inline int spread_in_lanes(Flood *flood) {
    const SnakeSketch *sketch = &flood->sketch;
    int end = flood->back, work = 1 + end - flood->front, leaving = flood->leaving++;
    flood->clock++;
    if (leaving >= 0 && leaving < sketch->covered + sketch->moves)
        cross(flood, sketch->trail[leaving], has_come_to(flood, sketch->trail[leaving]));
    while (flood->front < end) {
        const Tile *exits = flood->travel.lanes->roads.exits[flood->travel.queue[flood->front++]];
        int first_opens = sketch->opens[exits[0]], second_opens = sketch->opens[exits[1]];
        cross(flood, exits[0], first_opens <= flood->clock);
        cross(flood, exits[1], second_opens <= flood->clock);
        flood->free_tiles -= (first_opens <= flood->start) + (second_opens <= flood->start);
    }
    return work;
}

// The same by any move. A tile of the body is stamped when the flood comes to it, and is queued
// when the tail leaves it.
__attribute__((always_inline)) static inline int spread_freely(Flood *flood) {
    const SnakeSketch *sketch = &flood->sketch;
    const SnakeTravelTime *travel = &flood->travel;
    int end = flood->back, work = 1 + end - flood->front, leaving = flood->leaving++;
    flood->clock++;
    if (leaving >= 0 && leaving < sketch->covered + sketch->moves - 1 &&
        travel->stamp[sketch->trail[leaving]] == travel->generation)
        travel->queue[flood->back++] = sketch->trail[leaving];
    while (flood->front < end) {
        const Tile *exits = travel->streets->exits[travel->queue[flood->front++]];
#pragma GCC unroll 4
        for (int way = 0; way < FOUR_WAYS; way++) {
            Tile tile = exits[way];
            int opens = sketch->opens[tile];
            bool is_new = travel->stamp[tile] != travel->generation;
            travel->stamp[tile] = travel->generation;
            travel->queue[flood->back] = tile;
            flood->back += is_new & (opens <= flood->clock);
            flood->free_tiles -= is_new & (opens <= flood->start);
        }
    }
    return work;
}

// It has been wherever it can go: the lanes may leave tiles out.
static inline bool has_run_dry(const Flood *flood) {
    return flood->front == flood->back &&
           flood->leaving >= flood->sketch.covered + flood->sketch.moves;
}

int snake_travel_time_to_food(SnakeTravelTime *travel, const SnakeSketch *sketch, bool in_lanes,
                              Budget *budget) {
    Flood flood = begin_flood(travel, sketch, in_lanes);
    int moves = in_lanes;
    while (!(in_lanes ? has_come_to(&flood, sketch->food)
                      : travel->stamp[sketch->food] == travel->generation) &&
           !has_run_dry(&flood) &&
           budget_spend(budget, in_lanes ? spread_in_lanes(&flood) : spread_freely(&flood)))
        moves++;
    return moves;
}

SnakeCost snake_travel_time_to_next_meal(SnakeTravelTime *travel, const SnakeSketch *sketch,
                                         const SnakeRoads *roads, SnakeCost most, Budget *budget) {
    bool in_lanes = roads == &travel->lanes->roads;
    Flood flood = begin_flood(travel, sketch, in_lanes);
    if (flood.free_tiles == 0)
        return 0;
    int64_t per_cost = (int64_t)flood.free_tiles * (FULL_WORTH / SNAKE_MOVE_COST);
    int64_t total = 0, most_total = most * per_cost, fading = FULL_WORTH - LEAST_WORTH;
    // Every move adds to the cost of each tile that has yet to be reached.
    do {
        total += flood.free_tiles * (LEAST_WORTH + fading);
        fading = fading * travel->lasting / FULL_WORTH;
    } while (total <= most_total &&
             budget_spend(budget, in_lanes ? spread_in_lanes(&flood) : spread_freely(&flood)) &&
             flood.free_tiles > 0 && !has_run_dry(&flood));
    return total > most_total ? most + 1 : total / per_cost;
}
