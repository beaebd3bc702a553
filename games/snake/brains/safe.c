#include "snake/brains/safe.h"

static SnakeRule think_safe(SnakeMind *mind) {
    SnakeScout *scout = &mind->scout;
    SnakeSketch *sketch = &mind->sketch;
    if (snake_scout_food(scout, sketch, mind->budget)) {
        if (snake_sketch_has_won(sketch) ||
            snake_scout_tail(scout, sketch, scout->streets, mind->budget))
            return SNAKE_RULE_SAFE_PATH;
        if (snake_mind_is_hungry(mind, SNAKE_GAMBLE_AFTER_AREAS))
            return SNAKE_RULE_SHORTEST;
        mind->refused_moves = sketch->moves;
        snake_sketch_rewind(sketch, 0);
    }
    SnakeStall stall = {NULL, mind->dice, .restless = snake_mind_is_hungry(mind, 1)};
    return snake_scout_stall(scout, sketch, stall, mind->budget) ? SNAKE_RULE_STALL
                                                                 : SNAKE_RULE_SHUT_IN;
}

Command snake_choose_safe(Mind *mind, const World *world) {
    return snake_follow_plan(mind, world, think_safe);
}
