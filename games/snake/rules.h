// The rules of snake: steering, moving, eating and the end of the game.
#ifndef SNAKE_RULES_H
#define SNAKE_RULES_H

#include "core/grid.h"
#include "engine/world.h"

enum { SNAKE_SETTING_LENGTH, SNAKE_SETTING_GOAL };
enum { SNAKE_WALL = '#', SNAKE_START = '@' };

// The one action. A command's `value` is a Direction, and its `option` says when to turn: after
// the turns already waiting, or on the next move in place of them.
enum { SNAKE_STEER = 1 };
enum { SNAKE_TURN_IN_ORDER, SNAKE_TURN_AT_ONCE };

enum {
    SNAKE_MAX_TURNS = 3,    // that may wait at once
    SNAKE_HUNGER_AREAS = 4, // a game stalls after this many times the board's area with no meal
    SNAKE_NOT_ON_BODY = -1,
};

typedef struct {
    int64_t hunger;       // moves since the last meal
    int64_t tail_follows; // moves into the tile that the tail was leaving
    int32_t length;
    int32_t covered; // tiles under the body: fewer than `length` while it unrolls
    int32_t tail_slot;
    Tile food; // NO_TILE once the board is full
    int32_t heading;
    int32_t turn_count, turns[SNAKE_MAX_TURNS];
    int32_t meals;
} SnakeState;

typedef struct {
    SnakeState *state;
    uint16_t *ring; // the body's tiles, from `tail_slot` on; part of the state
    int32_t *slots; // where each tile is in the ring, or SNAKE_NOT_ON_BODY
    Grid grid;      // open where the snake can ever get to
    int room;       // how many such tiles there are
    int goal;       // the length that wins
} Snake;

// Opens the tiles that can be reached from the level's start, and returns how many there are.
int snake_survey(const Level *level, Grid *grid, Arena *arena);

void *snake_open(World *world);
const char *snake_apply(World *world, Command command);
void snake_step(World *world);
void snake_refresh(World *world);
const char *snake_audit(const World *world);

// Why a turn would be ignored after those already waiting, or NULL if it would be taken.
const char *snake_turn_refusal(const World *world, Direction direction);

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

// The way that the next move will go.
static inline Direction snake_next_heading(const Snake *snake) {
    return (Direction)(snake->state->turn_count ? snake->state->turns[0] : snake->state->heading);
}

// Whether moving this way now would end the game.
bool snake_would_crash(const Snake *snake, Direction direction);

#endif
