// What the five brains share. Each sketches a route, follows it for as long as it is good, and
// sketches again.
#ifndef SNAKE_BRAINS_MIND_H
#define SNAKE_BRAINS_MIND_H

#include "engine/mind.h"
#include "snake/brains/cycle/tour.h"
#include "snake/brains/planner/route_search.h"

enum { SNAKE_BFS, SNAKE_SAFE, SNAKE_CYCLE, SNAKE_SHORTCUT, SNAKE_PLANNER, SNAKE_BRAIN_COUNT };

enum { SNAKE_GAMBLE_AFTER_AREAS = 3 }; // hunger at which an unsafe meal beats none

// What decided the route.
typedef enum {
    SNAKE_RULE_PLAN,      // the best of the planner's trials
    SNAKE_RULE_SHORTCUT,  // the cycle, cutting across where that is safe
    SNAKE_RULE_CYCLE,     // the cycle
    SNAKE_RULE_JOIN,      // a cycle that still has loops to take in
    SNAKE_RULE_HOME,      // a route that ends with the whole body in the lanes
    SNAKE_RULE_REJOIN,    // survive, keeping to the lanes, until the whole body does
    SNAKE_RULE_SAFE_PATH, // the shortest path, which leaves a way to the tail
    SNAKE_RULE_DOOR_PATH, // the shortest path, which leaves room to wait for a door
    SNAKE_RULE_SHORTEST,  // the shortest path, unchecked
    SNAKE_RULE_STALL,     // a long way to the tail
    SNAKE_RULE_WAIT,      // a way to a door, long enough for the tail to free it
    SNAKE_RULE_SHUT_IN,   // no way to the food or the tail
    SNAKE_RULE_COUNT,
} SnakeRule;

// The moves that it will make before it thinks again.
typedef struct {
    int64_t made_at; // the tick
    int moves;
    uint8_t *ways;     // Directions
    bool is_reversed;  // which way round it takes the lanes
    int64_t turned_at; // the tick on which that last changed
} SnakePlan;

// Only the plan and the cycle carry over from one thought to the next. The rest is the board, and
// the workings of the last thought, which the view shows.
typedef struct {
    SnakePlan *plan;
    SnakeCycle *cycle; // NULL for a brain that uses no lanes

    const Snake *snake;
    Random *dice;
    Budget *budget;
    SnakeRoads streets;      // every move
    SnakeLanes lanes;        // one of the next two
    SnakeLanes both_ways[2]; // the second only if they follow a circuit
    SnakeScout scout;
    SnakeDoor door;
    SnakePlanner planner;
    SnakeSketch sketch;
    SnakeRule rule;
    int refused_moves; // of a path to the food that was found unsafe, or 0
} SnakeMind;

void *snake_open_mind(Mind *mind, const World *world);
// The plan's next move. If it has none, `think` first sketches a route, and says by what rule.
Command snake_follow_plan(Mind *mind, const World *world, SnakeRule (*think)(SnakeMind *mind));

// How many moves of the plan have been made.
static inline int snake_mind_progress(const SnakeMind *mind, const World *world) {
    return (int)(world->now->tick - mind->plan->made_at);
}

// Whether it has gone without a meal for more than this many times the board's area of moves.
static inline bool snake_mind_is_hungry(const SnakeMind *mind, int areas) {
    return mind->snake->state->hunger > areas * size_area(mind->snake->grid.size);
}

static inline bool snake_mind_is_on_cycle(const SnakeMind *mind) {
    return mind->rule == SNAKE_RULE_SHORTCUT || mind->rule == SNAKE_RULE_CYCLE ||
           mind->rule == SNAKE_RULE_JOIN;
}

#endif
