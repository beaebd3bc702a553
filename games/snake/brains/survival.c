#include "snake/brains/survival.h"

// Going round twice is a rut, in which the body may lie across a door for ever.
static bool is_restless(const SnakeMind *mind) {
    return mind->lanes.cover_floor ? snake_mind_is_hungry(mind, 1)
                                   : mind->snake->state->hunger > 2 * mind->sketch.length;
}

static bool finds_door(SnakeMind *mind) {
    return !snake_scout_tail(&mind->scout, &mind->sketch, &mind->streets, mind->budget) &&
           snake_door_find(&mind->door, &mind->scout, &mind->sketch, mind->budget);
}

SnakeRule snake_think_stall(SnakeMind *mind, SnakeRule rule) {
    SnakeSketch *sketch = &mind->sketch;
    SnakeStall stall = {mind->lanes.size ? &mind->lanes.roads : NULL, mind->dice,
                        is_restless(mind)};
    if (snake_scout_stall(&mind->scout, sketch, stall, mind->budget))
        return rule;
    Tile roomiest = sketch->moves ? sketch->route[1] : NO_TILE;
    snake_sketch_rewind(sketch, 0);
    if (finds_door(mind)) {
        while (sketch->moves < mind->door.moves && !snake_sketch_has_eaten(sketch))
            snake_sketch_move(sketch, mind->door.way[sketch->moves + 1]);
        return SNAKE_RULE_WAIT;
    }
    if (roomiest != NO_TILE) {
        snake_sketch_move(sketch, roomiest);
        // The flood that is left on show should be this move's.
        snake_scout_tail(&mind->scout, sketch, &mind->streets, mind->budget);
    }
    return SNAKE_RULE_SHUT_IN;
}

SnakeRule snake_think_meal(SnakeMind *mind, bool may_wait) {
    SnakeScout *scout = &mind->scout;
    SnakeSketch *sketch = &mind->sketch;
    if (!snake_scout_food(scout, sketch, mind->budget))
        return SNAKE_RULE_STALL;
    // From a door the flood always gives the same way, which may wall the head into a corner.
    if (may_wait && !mind->lanes.size && is_restless(mind))
        snake_scout_vary_route(scout, sketch, mind->dice);
    if (snake_sketch_has_won(sketch) ||
        snake_scout_tail(scout, sketch, scout->streets, mind->budget))
        return SNAKE_RULE_SAFE_PATH;
    if (may_wait && snake_door_find(&mind->door, scout, sketch, mind->budget))
        return SNAKE_RULE_DOOR_PATH;
    if (snake_mind_is_hungry(mind, SNAKE_GAMBLE_AFTER_AREAS))
        return SNAKE_RULE_SHORTEST;
    mind->refused_moves = sketch->moves;
    snake_sketch_rewind(sketch, 0);
    return SNAKE_RULE_STALL;
}

SnakeRule snake_think_survival(SnakeMind *mind) {
    SnakeRule rule = snake_think_meal(mind, true);
    return rule == SNAKE_RULE_STALL ? snake_think_stall(mind, rule) : rule;
}
