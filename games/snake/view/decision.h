// What the brain is about to do and why, boiled down from its workings. The Next line and the
// routes on the board are drawn from this alone.
#ifndef SNAKE_VIEW_DECISION_H
#define SNAKE_VIEW_DECISION_H

#include "snake/brains/mind.h"
#include "snake/view/short_way.h"

typedef enum {
    SNAKE_REASON_STRAIGHT,   // the rest of the planner's route could not be shorter
    SNAKE_REASON_ROUND_BODY, // no shorter way round its body was found
    SNAKE_REASON_ROUND_WALL, // or round a wall
    SNAKE_REASON_LANES,      // a shorter way runs against the lanes
    SNAKE_REASON_NEXT_MEAL,  // a detour, which gains most on the next meal
    SNAKE_REASON_SNUG,       // or on sprawl
    SNAKE_REASON_TAIL,       // or is safe where the shorter way is not
    SNAKE_REASON_OVERLOOKED, // or gains nothing: the shorter way was never priced in full
    SNAKE_REASON_GREED,      // the shortest path, unchecked
    SNAKE_REASON_STARVING,   // the shortest path, known to be unsafe
    SNAKE_REASON_SAFE_PATH,
    SNAKE_REASON_DOOR_PATH,
    SNAKE_REASON_WAIT,
    SNAKE_REASON_LAST_MEAL,
    SNAKE_REASON_UNSAFE_MEAL,
    SNAKE_REASON_NO_PATH,
    SNAKE_REASON_ANY_TILE,
    SNAKE_REASON_MOST_ROOM,
    SNAKE_REASON_TRAPPED,
    SNAKE_REASON_CYCLE,
    SNAKE_REASON_SHORTCUT,
    SNAKE_REASON_NO_SHORTCUT,
    SNAKE_REASON_PART_CYCLE, // a cycle that leaves some tiles out
    SNAKE_REASON_JOIN,
    SNAKE_REASON_HOME,
    SNAKE_REASON_REJOIN,
    SNAKE_REASON_COUNT,
} SnakeReason;

typedef struct {
    SnakeReason reason;
    int amount; // the moves that a detour adds or that are left, or the tiles that a cut skips
    Direction way;
    SnakeRoute route;   // what is left of it, from the head
    SnakeRoute shorter; // that a detour was preferred to, from where the head then was; or empty
    SnakeRoute barred;  // the short way from the head, if the reason is the lanes
    int barred_move;    // the first of its moves that is against them, from 0
} SnakeDecision;

// The mind must have decided on the world as it stands. A barred way is kept in the arena.
SnakeDecision snake_decision(const SnakeMind *mind, const World *world, Arena *arena);

#endif
