#include "snake/brains/safe.h"

#include "snake/brains/survival.h"

static SnakeRule think_safe(SnakeMind *mind) {
    SnakeRule rule = snake_think_meal(mind, false);
    if (rule != SNAKE_RULE_STALL)
        return rule;
    SnakeStall stall = {NULL, mind->dice, .restless = snake_mind_is_hungry(mind, 1)};
    return snake_scout_stall(&mind->scout, &mind->sketch, stall, mind->budget) ? SNAKE_RULE_STALL
                                                                               : SNAKE_RULE_SHUT_IN;
}

Command snake_choose_safe(Mind *mind, const World *world) {
    return snake_follow_plan(mind, world, think_safe);
}
