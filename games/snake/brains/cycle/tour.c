#include "snake/brains/cycle/tour.h"

#include <string.h>

#include "ai/union_find.h"

void snake_cycle_init(SnakeCycle *cycle, const SnakeLanes *lanes, const SnakeRoads *streets,
                      Arena *plans, Arena *scratch) {
    int area = streets->nowhere;
    *cycle = (SnakeCycle){.lanes = lanes, .streets = streets};
    cycle->next = ARENA_ARRAY(plans, Tile, area);
    cycle->loop = ARENA_ARRAY(scratch, Tile, area);
    cycle->place = ARENA_ARRAY(plans, int32_t, area);
    snake_cycle_reset(cycle);
}

void snake_cycle_reset(SnakeCycle *cycle) {
    memcpy(cycle->next, cycle->lanes->next, (size_t)cycle->streets->nowhere * sizeof *cycle->next);
    cycle->size = 0;
}

static void label_loops(SnakeCycle *cycle, Budget *budget) {
    int area = cycle->streets->nowhere;
    cycle->loops = 0;
    for (Tile tile = 0; tile < area; tile++)
        cycle->loop[tile] = NO_TILE;
    for (Tile root = 0; root < area; root++) {
        if (cycle->next[root] == NO_TILE || cycle->loop[root] != NO_TILE)
            continue;
        cycle->loops++;
        for (Tile tile = root; cycle->loop[tile] == NO_TILE; tile = cycle->next[tile]) {
            cycle->loop[tile] = root;
            if (!budget_spend(budget, 1))
                return;
        }
    }
}

// Flips the junction ahead if that makes one loop of two.
static void join_loops(SnakeCycle *cycle, Tile tile) {
    Tile partner = cycle->lanes->partner[tile];
    if (partner == NO_TILE || !union_find_join(cycle->loop, tile, partner))
        return;
    snake_lanes_flip(cycle->lanes, cycle->next, tile);
    cycle->loops--;
}

// Whether the body has already chosen a way out of this tile.
static bool is_pinned(const SnakeSketch *sketch, Tile tile) {
    return sketch->opens[tile] > 0 && tile != sketch->route[0];
}

// Joining along the rows first makes a comb, whose long teeth are easy to cut across.
static void join_free_junctions(SnakeCycle *cycle, const SnakeSketch *sketch, Budget *budget) {
    for (int pass = 0; pass < 2; pass++)
        for (Tile tile = 0; tile < cycle->streets->nowhere && budget_spend(budget, 1); tile++) {
            Tile partner = cycle->lanes->partner[tile];
            bool along_row = abs(cycle->lanes->next[tile] - tile) != 1;
            if (partner != NO_TILE && (along_row || pass == 1) && !is_pinned(sketch, tile) &&
                !is_pinned(sketch, partner))
                join_loops(cycle, tile);
        }
}

static void number_places(SnakeCycle *cycle, Tile first, Budget *budget) {
    int size = 0;
    for (Tile tile = first; size == 0 || tile != first; tile = cycle->next[tile]) {
        if (cycle->lanes->twin[tile] != NO_TILE)
            cycle->place[cycle->lanes->twin[tile]] = size;
        cycle->place[tile] = size++;
        if (!budget_spend(budget, 1))
            return;
    }
    cycle->size = size;
}

void snake_cycle_fit(SnakeCycle *cycle, const SnakeSketch *sketch, Budget *budget) {
    cycle->size = 0;
    for (int index = 1; index < sketch->covered; index++) {
        Tile from = snake_lanes_tile(cycle->lanes, sketch->trail[index - 1]);
        if (cycle->next[from] != snake_lanes_tile(cycle->lanes, sketch->trail[index]))
            snake_lanes_flip(cycle->lanes, cycle->next, from);
    }
    label_loops(cycle, budget);
    join_free_junctions(cycle, sketch, budget);
    if (cycle->loops == 1)
        number_places(cycle, snake_lanes_tile(cycle->lanes, sketch->route[0]), budget);
}

bool snake_cycle_holds(const SnakeCycle *cycle, const SnakeSketch *sketch) {
    if (!cycle->size)
        return false;
    for (int index = 0; index < sketch->covered && !cycle->lanes->cover_floor; index++)
        if (!snake_lanes_serve(cycle->lanes, sketch->trail[index]))
            return false;
    int64_t span = 0;
    for (int index = 1; index < sketch->covered; index++)
        span += snake_cycle_distance(cycle, sketch->trail[index - 1], sketch->trail[index]);
    bool room_to_unroll = span + sketch->length - sketch->covered < cycle->size;
    // A shortcut to the very tile behind would make the next move a reversal.
    return room_to_unroll && cycle->next[sketch->route[0]] != snake_sketch_neck(sketch);
}

static Tile next_on_cycle(SnakeCycle *cycle, const SnakeSketch *sketch) {
    const SnakeLanes *lanes = cycle->lanes;
    Tile head = snake_lanes_tile(cycle->lanes, snake_sketch_head(sketch));
    if (cycle->loops > 1)
        join_loops(cycle, head);
    Tile next = cycle->next[head];
    Tile spare = lanes->twin[next];
    if (spare == NO_TILE)
        return next;
    Tile wanted = sketch->food == spare ? spare : next;
    return snake_sketch_is_trap(sketch, lanes, wanted) ? lanes->twin[wanted] : wanted;
}

void snake_cycle_drive(SnakeCycle *cycle, SnakeSketch *sketch, SnakeShortcut *shortcut,
                       Budget *budget) {
    while (!snake_sketch_has_eaten(sketch) && sketch->moves < sketch->most_moves &&
           budget_spend(budget, 1)) {
        Tile next = next_on_cycle(cycle, sketch);
        if (shortcut && cycle->size)
            next = shortcut(cycle, sketch, next);
        if (!snake_sketch_can_enter(sketch, next))
            return;
        snake_sketch_move(sketch, next);
    }
}
