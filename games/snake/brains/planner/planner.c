#include "snake/brains/planner/planner.h"

#include "snake/brains/cycle/cycle.h"

enum { SOON_UNROLLED = 4 }; // so short a snake cannot meet its tail while it unrolls

static SnakeRule think_plan(SnakeMind *mind) {
    SnakeSketch *sketch = &mind->sketch;
    bool tail_rests = sketch->covered < sketch->length && sketch->length > SOON_UNROLLED;
    Random dice = {random_next(mind->dice)};
    if (!tail_rests && snake_planner_plan(&mind->planner, sketch, dice, mind->budget))
        return SNAKE_RULE_PLAN;
    return snake_think_on_cycle(mind, NULL);
}

Command snake_choose_planner(Mind *mind, const World *world) {
    return snake_follow_plan(mind, world, think_plan);
}
