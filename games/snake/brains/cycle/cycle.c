#include "snake/brains/cycle/cycle.h"

#include "snake/brains/cycle/homing.h"
#include "snake/brains/safe.h"

// Most bodies drift into the lanes within their own length of moves. One that has not looks for a
// whole way there, and if there is none, a meal may shake it loose.
static SnakeRule think_rejoin(SnakeMind *mind) {
    const SnakeRoads *streets = &mind->streets, *lanes = &mind->lanes.roads;
    bool is_going_round = mind->snake->state->hunger >= mind->sketch.length;
    if (snake_mind_is_hungry(mind, 2))
        return snake_think_safe(mind);
    if (is_going_round &&
        snake_homing_route(&mind->sketch, streets, lanes, mind->dice, mind->budget))
        return SNAKE_RULE_HOME;
    SnakeStall stall = {lanes, mind->dice, .restless = snake_mind_is_hungry(mind, 1)};
    return snake_scout_stall(&mind->scout, &mind->sketch, stall, mind->budget) ? SNAKE_RULE_REJOIN
                                                                               : SNAKE_RULE_SHUT_IN;
}

SnakeRule snake_think_on_cycle(SnakeMind *mind, SnakeShortcut *shortcut) {
    SnakeSketch *sketch = &mind->sketch;
    if (!mind->lanes.cover_floor)
        return snake_think_safe(mind);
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
