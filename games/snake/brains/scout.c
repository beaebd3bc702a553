#include "snake/brains/scout.h"

typedef struct {
    const SnakeSketch *sketch;
    const SnakeRoads *roads;
    int clock; // tiles that open by this move are free
    Tile source, goal;
    Tile barred; // from being one step from the source or the goal: the neck, next to the head
    Budget *budget;
} Flood;

static int free_neighbours(const void *context, Tile tile, int steps, Tile *found) {
    (void)steps;
    const Flood *flood = context;
    Tile head = snake_sketch_head(flood->sketch);
    int count = 0;
    for (int way = 0; way < flood->roads->ways; way++) {
        Tile next = flood->roads->exits[tile][way];
        bool reverses =
            (tile == head && next == flood->barred) || (next == head && tile == flood->barred);
        if (!reverses && (next == flood->goal || flood->sketch->opens[next] <= flood->clock))
            found[count++] = next;
    }
    return count;
}

static bool ends_flood(const void *context, Tile tile) {
    const Flood *flood = context;
    return tile == flood->goal || !budget_spend(flood->budget, 1);
}

static bool run_flood(Bfs *bfs, const Flood *flood) {
    bfs_begin(bfs);
    bfs_add_source(bfs, flood->source);
    return bfs_flood_graph(bfs, &(Graph){free_neighbours, ends_flood, flood}) == flood->goal;
}

void snake_scout_init(SnakeScout *scout, const SnakeRoads *streets, Arena *arena) {
    scout->streets = streets;
    bfs_init(&scout->from_food, streets->nowhere, arena);
    bfs_init(&scout->from_head, streets->nowhere, arena);
    snake_scout_forget(scout);
}

void snake_scout_forget(SnakeScout *scout) {
    bfs_begin(&scout->from_food);
    bfs_begin(&scout->from_head);
    scout->tail = NO_TILE;
}

bool snake_scout_food(SnakeScout *scout, SnakeSketch *sketch, Budget *budget) {
    Flood flood = {.sketch = sketch,
                   .roads = scout->streets,
                   .clock = 1,
                   .source = sketch->food,
                   .goal = snake_sketch_head(sketch),
                   .barred = snake_sketch_neck(sketch),
                   .budget = budget};
    if (!run_flood(&scout->from_food, &flood))
        return false;
    while (!snake_sketch_has_eaten(sketch))
        snake_sketch_move(sketch, scout->from_food.parent[snake_sketch_head(sketch)]);
    return true;
}

void snake_scout_vary_route(const SnakeScout *scout, SnakeSketch *sketch, Random *dice) {
    const Bfs *flood = &scout->from_food;
    snake_sketch_rewind(sketch, 0);
    while (!snake_sketch_has_eaten(sketch)) {
        Tile head = snake_sketch_head(sketch), nearer[FOUR_WAYS];
        int count = 0;
        for (int way = 0; way < FOUR_WAYS; way++) {
            Tile tile = scout->streets->exits[head][way];
            if (snake_sketch_can_enter(sketch, tile) &&
                bfs_steps(flood, tile) == bfs_steps(flood, head) - 1)
                nearer[count++] = tile;
        }
        snake_sketch_move(sketch, nearer[random_below(dice, count)]);
    }
}

bool snake_scout_tail(SnakeScout *scout, const SnakeSketch *sketch, const SnakeRoads *roads,
                      Budget *budget) {
    int tail = snake_sketch_tail_index(sketch);
    bool has_neck = sketch->length + snake_sketch_has_eaten(sketch) > 1;
    Flood flood = {.sketch = sketch,
                   .roads = roads,
                   .clock = snake_sketch_clock(sketch),
                   .source = snake_sketch_head(sketch),
                   .goal = sketch->trail[max_int(tail, 0)],
                   .barred = has_neck ? sketch->route[sketch->moves - 1] : NO_TILE,
                   .budget = budget};
    bool found = run_flood(&scout->from_head, &flood);
    scout->tail = found ? flood.goal : NO_TILE;
    // A tail that has yet to move is no way out unless there is room to wait for it.
    return found && scout->from_head.reached > -tail;
}

static int free_exits(const SnakeScout *scout, const SnakeSketch *sketch) {
    int count = 0;
    for (int way = 0; way < FOUR_WAYS; way++)
        count +=
            snake_sketch_can_enter(sketch, scout->streets->exits[snake_sketch_head(sketch)][way]);
    return count;
}

// Each of these outweighs everything below it.
enum {
    MERIT_SAFE = 1 << 28,
    MERIT_ON_LANE = 1 << 27,
    MERIT_LANE_TO_TAIL = 1 << 26,
    MERIT_STEP = 8
};

// Of the one move that has been sketched.
static int stall_merit(SnakeScout *scout, const SnakeSketch *sketch, SnakeStall stall,
                       Budget *budget) {
    if (snake_sketch_has_won(sketch))
        return INT32_MAX;
    // Shut in, hug the sides: that fills the space most slowly, while the tail makes room.
    if (!snake_scout_tail(scout, sketch, scout->streets, budget))
        return MERIT_STEP * scout->from_head.reached - free_exits(scout, sketch);
    int steps = bfs_steps(&scout->from_head, scout->tail);
    int merit = MERIT_SAFE + random_below(stall.dice, MERIT_STEP);
    if (!stall.restless)
        merit += MERIT_STEP * steps;
    if (stall.lanes && snake_roads_allow(stall.lanes, sketch->route[0], sketch->route[1]))
        merit += MERIT_ON_LANE +
                 (snake_scout_tail(scout, sketch, stall.lanes, budget) ? MERIT_LANE_TO_TAIL : 0);
    return merit;
}

static void sketch_way_to_tail(const SnakeScout *scout, SnakeSketch *sketch) {
    // The way is written just where the moves that follow it will go.
    Tile *way = sketch->route + sketch->moves;
    int count = bfs_route(&scout->from_head, scout->tail, way);
    for (int index = 1; index < count && !snake_sketch_has_eaten(sketch) &&
                        snake_sketch_can_enter(sketch, way[index]);
         index++)
        snake_sketch_move(sketch, way[index]);
}

bool snake_scout_stall(SnakeScout *scout, SnakeSketch *sketch, SnakeStall stall, Budget *budget) {
    Tile best = NO_TILE;
    int best_merit = 0;
    for (int way = 0; way < FOUR_WAYS; way++) {
        Tile tile = scout->streets->exits[sketch->route[0]][way];
        if (!snake_sketch_can_enter(sketch, tile))
            continue;
        snake_sketch_move(sketch, tile);
        int merit = stall_merit(scout, sketch, stall, budget);
        snake_sketch_rewind(sketch, 0);
        if (merit > best_merit) {
            best = tile;
            best_merit = merit;
        }
    }
    if (best == NO_TILE)
        return false;
    snake_sketch_move(sketch, best);
    bool by_lanes = stall.lanes && best_merit & MERIT_LANE_TO_TAIL;
    if (snake_scout_tail(scout, sketch, by_lanes ? stall.lanes : scout->streets, budget))
        sketch_way_to_tail(scout, sketch);
    return best_merit >= MERIT_SAFE;
}
