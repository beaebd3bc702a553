// How the brain's cycle was built, link by link, for the x-ray.
#ifndef SNAKE_VIEW_BUILDING_H
#define SNAKE_VIEW_BUILDING_H

#include "engine/scene.h"
#include "snake/brains/mind.h"

typedef enum {
    SNAKE_CHANGE_BLOCK,
    SNAKE_CHANGE_AUGMENT,
    SNAKE_CHANGE_LEAVE_OUT,
    SNAKE_CHANGE_FORCE,
    SNAKE_CHANGE_MERGE,
    SNAKE_CHANGE_REFIT, // a junction is flipped to suit the body
    SNAKE_CHANGE_COUNT,
} SnakeChangeKind;

// A block's steps are all made links. Any other path's are made and broken by turns.
typedef struct {
    SnakeChangeKind kind;
    const Tile *path;
    int count;
    bool makes_first;
} SnakeChange;

// The picture as it was last drawn, from which the next is a few changes away.
typedef struct {
    uint8_t (*links)[FOUR_WAYS]; // how many run each way from each tile: a ring of two has two
    bool *is_left_out;
    int applied, tally[SNAKE_CHANGE_COUNT];
} SnakeLinks;

typedef struct {
    Arena *arena;
    const Grid *grid;
    SnakeChange *changes;
    int count;
    SnakeLinks *shown;
} SnakeBuilding;

// Runs the search for the circuit again, if there was one.
void snake_building_record(SnakeBuilding *building, const SnakeMind *mind, Arena *arena);
// Brings `shown` to just after this change.
void snake_building_seek(const SnakeBuilding *building, int index);
void snake_draw_building(Scene *scene, const SnakeBuilding *building, int index);

#endif
