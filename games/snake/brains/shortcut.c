#include "snake/brains/shortcut.h"

#include "snake/brains/cycle/cycle.h"

static Tile best_shortcut(const SnakeCycle *cycle, const SnakeSketch *sketch, Tile best) {
    Tile head = snake_sketch_head(sketch);
    int tail = snake_sketch_tail_index(sketch);
    if (tail < 0)
        return best;
    int reach = snake_cycle_distance(cycle, head, sketch->food);
    if (sketch->length > 1)
        reach = min_int(reach, snake_cycle_distance(cycle, head, sketch->trail[tail]) - 1);
    for (int way = 0; way < FOUR_WAYS; way++) {
        Tile tile = cycle->streets->exits[head][way];
        if (!snake_sketch_can_enter(sketch, tile) ||
            cycle->next[snake_cycle_tile(cycle, tile)] == head)
            continue;
        int skip = snake_cycle_distance(cycle, head, tile);
        bool passes_food = tile != sketch->food && cycle->place[tile] == cycle->place[sketch->food];
        if (skip <= reach && !passes_food && skip > snake_cycle_distance(cycle, head, best))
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
