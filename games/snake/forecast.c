#include "snake/forecast.h"

typedef struct {
    SnakeForecast forecast;
    SnakeSketch sketch;
    int front, back; // of the queue
    int start, clock;
    int leaving;    // the place in the trail of the next tile that the tail gives up
    int free_tiles; // that were free at the start and are yet to be reached
} Flood;

void snake_forecast_init(SnakeForecast *forecast, const SnakeLanes *lanes, Arena *arena) {
    const SnakeRoads *roads = &lanes->roads;
    *forecast = (SnakeForecast){.lanes = roads};
    forecast->junction = ARENA_ARRAY(arena, Tile, roads->nowhere + 1);
    forecast->queue = ARENA_ARRAY(arena, Tile, roads->nowhere + 1);
    forecast->stamp = ARENA_ARRAY(arena, uint32_t, roads->nowhere);
    for (Tile tile = 0; tile < roads->nowhere; tile++) {
        Tile partner = lanes->partner[tile];
        Tile name = partner == NO_TILE ? tile : min_int(tile, partner);
        // A ring of two may lack the exit that would be a reversal; its partner has both.
        if (partner != NO_TILE && roads->exits[name][1] == roads->nowhere)
            name = max_int(tile, partner);
        forecast->junction[tile] = name;
    }
    if (lanes->spare != NO_TILE)
        forecast->junction[lanes->spare] = lanes->twin;
}

// Queues the junction ahead of a tile if the tile can be crossed and the junction is new. It
// always writes, and moves the end of the queue only if so.
static inline void cross(Flood *flood, Tile tile, bool can_cross) {
    const SnakeForecast *forecast = &flood->forecast;
    Tile junction = forecast->junction[tile];
    uint32_t stamp = forecast->stamp[junction];
    bool is_new = can_cross & (stamp != forecast->generation);
    forecast->stamp[junction] = is_new ? forecast->generation : stamp;
    forecast->queue[flood->back] = junction;
    flood->back += is_new;
}

static inline bool has_come_to(const Flood *flood, Tile tile) {
    const SnakeForecast *forecast = &flood->forecast;
    Tile behind = forecast->junction[forecast->lanes->entries[tile][0]];
    return forecast->stamp[behind] == forecast->generation;
}

static inline Flood begin_flood(SnakeForecast *forecast, const SnakeSketch *sketch) {
    forecast->generation++;
    Flood flood = {.forecast = *forecast, .sketch = *sketch};
    flood.start = flood.clock = snake_sketch_clock(sketch);
    flood.leaving = snake_sketch_tail_index(sketch);
    flood.free_tiles = sketch->room - (sketch->covered + sketch->moves - max_int(flood.leaving, 0));
    cross(&flood, snake_sketch_head(sketch), true);
    return flood;
}

// One move's worth of flooding; returns the work done. Inlined, the flood stays in registers.
__attribute__((always_inline)) static inline int spread(Flood *flood) {
    const SnakeSketch *sketch = &flood->sketch;
    int end = flood->back, work = 1 + end - flood->front, leaving = flood->leaving++;
    flood->clock++;
    if (leaving >= 0 && leaving < sketch->covered + sketch->moves)
        cross(flood, sketch->trail[leaving], has_come_to(flood, sketch->trail[leaving]));
    while (flood->front < end) {
        const Tile *exits = flood->forecast.lanes->exits[flood->forecast.queue[flood->front++]];
        int first_opens = sketch->opens[exits[0]], second_opens = sketch->opens[exits[1]];
        cross(flood, exits[0], first_opens <= flood->clock);
        cross(flood, exits[1], second_opens <= flood->clock);
        flood->free_tiles -= (first_opens <= flood->start) + (second_opens <= flood->start);
    }
    return work;
}

int snake_forecast_food(SnakeForecast *forecast, const SnakeSketch *sketch, Budget *budget) {
    Flood flood = begin_flood(forecast, sketch);
    int moves = 1;
    while (!has_come_to(&flood, sketch->food) && budget_spend(budget, spread(&flood)))
        moves++;
    return moves;
}

SnakeCost snake_forecast_next_meal(SnakeForecast *forecast, const SnakeSketch *sketch,
                                   SnakeCost most, Budget *budget) {
    Flood flood = begin_flood(forecast, sketch);
    int free_tiles = flood.free_tiles;
    if (free_tiles == 0)
        return 0;
    // Every move adds one to the distance of each tile that has yet to be reached.
    int64_t total = 0, most_total = most * free_tiles / SNAKE_MOVE_COST;
    do
        total += flood.free_tiles;
    while (total <= most_total && budget_spend(budget, spread(&flood)) && flood.free_tiles > 0);
    return total > most_total ? most + 1 : total * SNAKE_MOVE_COST / free_tiles;
}
