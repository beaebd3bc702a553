#include "snake/brains/bfs.h"

static SnakeRule think_shortest(SnakeMind *mind) {
    if (snake_scout_food(&mind->scout, &mind->sketch, mind->budget))
        return SNAKE_RULE_SHORTEST;
    for (int way = 0; way < FOUR_WAYS && !mind->sketch.moves; way++) {
        Tile tile = mind->streets.exits[mind->sketch.route[0]][way];
        if (snake_sketch_can_enter(&mind->sketch, tile))
            snake_sketch_move(&mind->sketch, tile);
    }
    return SNAKE_RULE_SHUT_IN;
}

Command snake_choose_bfs(Mind *mind, const World *world) {
    return snake_follow_plan(mind, world, think_shortest);
}
