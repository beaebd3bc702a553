#include "snake/brains/cycle/homing.h"

enum {
    MOST_STEPS = 40000,  // of all attempts together
    STEPS_PER_MOVE = 8,  // that an attempt may take, for each move of its route
    MOST_TAKEN_BACK = 6, // moves, at a dead end
};

// NO_TILE at a dead end.
static Tile any_exit(const SnakeSketch *sketch, const SnakeRoads *roads, Random *dice) {
    Tile exits[FOUR_WAYS];
    int count = 0;
    for (int way = 0; way < roads->ways; way++) {
        Tile tile = roads->exits[snake_sketch_head(sketch)][way];
        if (tile != sketch->food && snake_sketch_can_enter(sketch, tile))
            exits[count++] = tile;
    }
    return count ? exits[random_below(dice, count)] : NO_TILE;
}

// Each attempt is a random walk that backs out of dead ends, and may go anywhere for one move
// longer than the last before it must keep to the lanes.
bool snake_homing_route(SnakeSketch *sketch, const SnakeRoads *streets, const SnakeRoads *lanes,
                        Random *dice, Budget *budget) {
    for (int attempt = 0, steps = 0; steps < MOST_STEPS && !budget->cancelled; attempt++) {
        int free_moves = attempt % sketch->room, moves = free_moves + sketch->length;
        int last_step = min_int(MOST_STEPS, steps + STEPS_PER_MOVE * moves);
        for (; steps < last_step && budget_spend(budget, 1); steps++) {
            Tile tile = any_exit(sketch, sketch->moves < free_moves ? streets : lanes, dice);
            if (tile == NO_TILE)
                snake_sketch_rewind(
                    sketch, max_int(0, sketch->moves - random_between(dice, 1, MOST_TAKEN_BACK)));
            else
                snake_sketch_move(sketch, tile);
            if (sketch->moves == moves)
                return true;
        }
        snake_sketch_rewind(sketch, 0);
    }
    return false;
}
