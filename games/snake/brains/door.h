// When the body shuts the head off from the tail, the snake is not lost yet. Some tile of the body
// round its room will be the first that the tail leaves, and is a door that opens at a known move.
// The snake gets out if it has a way there that takes at least that long.
//
// It takes the shortest way, and lengthens it two tiles at a time by pushing a step out sideways:
//
//                         ┌─┐
//     ───────   becomes   ┘ └────
//
// In a room that its body has only just come into, it makes a loop of its own length instead, and
// the door is the tile where that closes.
#ifndef SNAKE_BRAINS_DOOR_H
#define SNAKE_BRAINS_DOOR_H

#include "snake/brains/scout.h"

typedef struct {
    Tile *way;   // from the imagined head to the door
    int moves;   // 0 if none was found
    int wait;    // the first of those moves that may enter the door
    Tile *after; // the way while it is being lengthened, as a list; otherwise all NO_TILE
} SnakeDoor;

void snake_door_init(SnakeDoor *door, const SnakeRoads *streets, Arena *arena);
// The scout must just have failed to find the tail, by the streets, for this sketch.
bool snake_door_find(SnakeDoor *door, const SnakeScout *scout, const SnakeSketch *sketch,
                     Budget *budget);

#endif
