// A brain's copy of the snake, on which it tries moves and takes them back.
//
// The body never has to be moved. The head leaves a trail, and a tile that it enters on move m
// opens again on move m + length, when the tail is leaving it.
#ifndef SNAKE_BRAINS_SKETCH_H
#define SNAKE_BRAINS_SKETCH_H

#include "snake/level/lanes.h"
#include "snake/rules/state.h"

typedef struct {
    Tile *trail; // the real body from its tail, and then the route
    Tile *route; // within the trail: route[0] is the real head, and route[moves] the imagined one
    int32_t *opens;         // for each tile, the first move that may enter it
    int32_t *opened_before; // for each move, what it overwrote in `opens`
    int moves, most_moves;
    int covered, length; // of the real snake
    int room, goal;
    Tile food;
} SnakeSketch;

void snake_sketch_init(SnakeSketch *sketch, const Snake *snake, Arena *arena);
// Starts again from the real snake, in time that depends on its length and not on the board.
void snake_sketch_load(SnakeSketch *sketch, const Snake *snake);
// The same from the real snake of another sketch.
void snake_sketch_copy(SnakeSketch *sketch, const SnakeSketch *other);

static inline Tile snake_sketch_head(const SnakeSketch *sketch) {
    return sketch->route[sketch->moves];
}

// The tile that the head may not reverse into, or NO_TILE.
static inline Tile snake_sketch_neck(const SnakeSketch *sketch) {
    return sketch->length > 1 ? sketch->route[sketch->moves - 1] : NO_TILE;
}

// A route ends at the food, since nobody knows where the next will be.
static inline bool snake_sketch_has_eaten(const SnakeSketch *sketch) {
    return snake_sketch_head(sketch) == sketch->food;
}

static inline bool snake_sketch_has_won(const SnakeSketch *sketch) {
    return snake_sketch_has_eaten(sketch) && sketch->length + 1 >= sketch->goal &&
           sketch->covered + sketch->moves >= sketch->goal;
}

// The imagined tail's place in the trail. It is negative while there is more to unroll.
static inline int snake_sketch_tail_index(const SnakeSketch *sketch) {
    return sketch->covered + sketch->moves - sketch->length - snake_sketch_has_eaten(sketch);
}

// Tiles that open later than this are under the imagined body.
static inline int snake_sketch_clock(const SnakeSketch *sketch) {
    return sketch->moves - snake_sketch_has_eaten(sketch);
}

static inline bool snake_sketch_can_enter(const SnakeSketch *sketch, Tile tile) {
    return sketch->opens[tile] <= sketch->moves + 1 && tile != snake_sketch_neck(sketch);
}

// The lanes' one trap. Eating on one twin while the tail is on the other would leave both of them
// needing the same next tile, so only the last meal may do it.
static inline bool snake_sketch_is_trap(const SnakeSketch *sketch, const SnakeLanes *lanes,
                                        Tile tile) {
    if (tile != sketch->food || lanes->twin[tile] == NO_TILE)
        return false;
    return sketch->opens[lanes->twin[tile]] > sketch->moves && sketch->length + 1 < sketch->goal;
}

// Whether the real head and the food are both on the lanes.
static inline bool snake_sketch_is_served(const SnakeSketch *sketch, const SnakeLanes *lanes) {
    return snake_lanes_serve(lanes, sketch->route[0]) && snake_lanes_serve(lanes, sketch->food);
}

static inline void snake_sketch_move(SnakeSketch *sketch, Tile tile) {
    int move = ++sketch->moves;
    sketch->route[move] = tile;
    sketch->opened_before[move] = sketch->opens[tile];
    sketch->opens[tile] = move + sketch->length;
}

// Takes back all but the first `moves` moves.
static inline void snake_sketch_rewind(SnakeSketch *sketch, int moves) {
    for (int move = sketch->moves; move > moves; move--)
        sketch->opens[sketch->route[move]] = sketch->opened_before[move];
    sketch->moves = moves;
}

// How many more moves it takes for the imagined body's last step off these roads to leave it.
int snake_sketch_astray(const SnakeSketch *sketch, const SnakeRoads *roads);

#endif
