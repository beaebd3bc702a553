#include "snake/brains/cycle/cycle.h"

#include "snake/brains/cycle/homing.h"
#include "snake/brains/survival.h"

// A circuit may pass doors of one tile, and a snake that is going through them the wrong way may be
// too long to turn round. So when it has tried for twice its length, the lanes turn round instead.
static void reverse_lanes_if_stuck(SnakeMind *mind) {
    SnakePlan *plan = mind->plan;
    int patience = 2 * mind->sketch.length;
    if (mind->lanes.attempt == SNAKE_LAID_IN_BLOCKS || mind->snake->state->hunger < patience ||
        plan->made_at - plan->turned_at < patience)
        return;
    plan->is_reversed = !plan->is_reversed;
    plan->turned_at = plan->made_at;
    mind->lanes = mind->both_ways[plan->is_reversed];
    snake_cycle_reset(mind->cycle);
}

// Most bodies drift into the lanes within their own length of moves. One that has not looks for a
// whole way there, and if there is none, a meal may shake it loose.
static SnakeRule think_rejoin(SnakeMind *mind) {
    const SnakeRoads *streets = &mind->streets, *lanes = &mind->lanes.roads;
    bool is_going_round = mind->snake->state->hunger >= mind->sketch.length;
    if (snake_mind_is_hungry(mind, 2))
        return snake_think_survival(mind);
    reverse_lanes_if_stuck(mind);
    if (is_going_round &&
        snake_homing_route(&mind->sketch, streets, lanes, mind->dice, mind->budget))
        return SNAKE_RULE_HOME;
    return snake_think_stall(mind, SNAKE_RULE_REJOIN);
}

SnakeRule snake_think_on_cycle(SnakeMind *mind, SnakeShortcut *shortcut) {
    SnakeSketch *sketch = &mind->sketch;
    // A snake as long as its cycle has no safe meal left.
    if (!snake_sketch_is_served(sketch, &mind->lanes) ||
        (sketch->length >= mind->lanes.size && sketch->length + 1 < sketch->goal))
        return snake_think_survival(mind);
    if (!snake_cycle_holds(mind->cycle, sketch)) {
        if (snake_sketch_astray(sketch, &mind->lanes.roads))
            return think_rejoin(mind);
        snake_cycle_fit(mind->cycle, sketch, mind->budget);
    }
    snake_cycle_drive(mind->cycle, sketch, shortcut, mind->budget);
    if (!sketch->moves)
        return think_rejoin(mind);
    if (!mind->cycle->size)
        return SNAKE_RULE_JOIN;
    return shortcut ? SNAKE_RULE_SHORTCUT : SNAKE_RULE_CYCLE;
}

static SnakeRule think_cycle(SnakeMind *mind) {
    return snake_think_on_cycle(mind, NULL);
}

Command snake_choose_cycle(Mind *mind, const World *world) {
    return snake_follow_plan(mind, world, think_cycle);
}
