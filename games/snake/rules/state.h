// The snake, its food and the turns that are waiting.
#ifndef SNAKE_RULES_STATE_H
#define SNAKE_RULES_STATE_H

#include "engine/turn_queue.h"
#include "engine/world.h"
#include "snake/level/format.h"

enum { SNAKE_NOT_ON_BODY = -1 };
enum { SNAKE_GREW }; // the one kind of happening

typedef struct {
    int64_t hunger;       // moves since the last meal
    int64_t tail_follows; // moves into the tile that the tail was leaving
    int32_t length;
    int32_t covered; // tiles under the body: fewer than `length` while it unrolls
    int32_t tail_slot;
    Tile food; // NO_TILE once the board is full
    int32_t heading;
    TurnQueue turns;
    int32_t meals;
    int32_t races_ghost; // for the picture alone
} SnakeState;

typedef struct {
    SnakeState *state;
    uint16_t *ring; // the body's tiles, from `tail_slot` on; part of the state
    int32_t *slots; // where each tile is in the ring, or SNAKE_NOT_ON_BODY
    Grid grid;      // open where the snake can ever get to
    int room;       // how many such tiles there are
    int goal;       // the length that wins
} Snake;

void *snake_open(World *world);
void snake_refresh(World *world);
void snake_place_food(Snake *snake, Random *random);

// Counted from the tail.
static inline Tile snake_segment(const Snake *snake, int index) {
    int slot = snake->state->tail_slot + index;
    return snake->ring[slot < snake->room ? slot : slot - snake->room];
}

static inline Tile snake_head(const Snake *snake) {
    return snake_segment(snake, snake->state->covered - 1);
}

// The inverse of snake_segment, or SNAKE_NOT_ON_BODY.
static inline int snake_index_of(const Snake *snake, Tile tile) {
    if (snake->slots[tile] == SNAKE_NOT_ON_BODY)
        return SNAKE_NOT_ON_BODY;
    return wrap_int(snake->slots[tile] - snake->state->tail_slot, snake->room);
}

static inline bool snake_is_free(const Snake *snake, Tile tile) {
    return snake->grid.weight[tile] != GRID_BLOCKED && snake->slots[tile] == SNAKE_NOT_ON_BODY;
}

// A snake of one tile has no neck.
static inline bool snake_is_reversal(const SnakeState *state, Direction direction) {
    return state->covered > 1 && direction == direction_opposite(state->heading);
}

#endif
