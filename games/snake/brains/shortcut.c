#include "snake/brains/shortcut.h"

#include "snake/brains/cycle/cycle.h"

SnakeCut snake_judge_shortcut(const SnakeCycle *cycle, const SnakeSketch *sketch, Tile tile) {
    Tile head = snake_sketch_head(sketch), food = sketch->food;
    int tail = snake_sketch_tail_index(sketch);
    if (tail < 0)
        return SNAKE_CUT_TOO_SOON;
    if (cycle->next[snake_lanes_tile(cycle->lanes, tile)] == head)
        return SNAKE_CUT_BACKWARDS;
    int skip = snake_cycle_distance(cycle, head, tile);
    if (sketch->length > 1 && skip >= snake_cycle_distance(cycle, head, sketch->trail[tail]))
        return SNAKE_CUT_PASSES_TAIL;
    bool is_foods_twin = tile != food && cycle->place[tile] == cycle->place[food];
    if (is_foods_twin || skip > snake_cycle_distance(cycle, head, food))
        return SNAKE_CUT_PASSES_FOOD;
    return SNAKE_CUT_ALLOWED;
}

static Tile best_shortcut(const SnakeCycle *cycle, const SnakeSketch *sketch, Tile best) {
    Tile head = snake_sketch_head(sketch);
    for (int way = 0; way < FOUR_WAYS; way++) {
        Tile tile = cycle->streets->exits[head][way];
        if (snake_sketch_can_enter(sketch, tile) && snake_lanes_serve(cycle->lanes, tile) &&
            snake_cycle_distance(cycle, head, tile) > snake_cycle_distance(cycle, head, best) &&
            snake_judge_shortcut(cycle, sketch, tile) == SNAKE_CUT_ALLOWED)
            best = tile;
    }
    return best;
}

// Past half full, the gaps that a shortcut leaves behind cost more than it saves.
static SnakeRule think_shortcut(SnakeMind *mind) {
    bool has_room = 2 * mind->sketch.length < mind->sketch.room;
    return snake_think_on_cycle(mind, has_room ? best_shortcut : NULL);
}

Command snake_choose_shortcut(Mind *mind, const World *world) {
    return snake_follow_plan(mind, world, think_shortcut);
}
