// The five brains. Each sketches a route, follows it for as long as it is good, and sketches again.
#ifndef SNAKE_BRAINS_H
#define SNAKE_BRAINS_H

#include "engine/mind.h"
#include "snake/cycle.h"
#include "snake/planner.h"

enum { SNAKE_BFS, SNAKE_SAFE, SNAKE_CYCLE, SNAKE_SHORTCUT, SNAKE_PLANNER, SNAKE_BRAIN_COUNT };
extern const Brain snake_brains[];

// What decided the route.
typedef enum {
    SNAKE_RULE_PLAN,      // the best of the planner's trials
    SNAKE_RULE_SHORTCUT,  // the cycle, cutting across where that is safe
    SNAKE_RULE_CYCLE,     // the cycle
    SNAKE_RULE_JOIN,      // a cycle that still has loops to take in
    SNAKE_RULE_HOME,      // a route that ends with the whole body in the lanes
    SNAKE_RULE_REJOIN,    // survive, keeping to the lanes, until the whole body does
    SNAKE_RULE_SAFE_PATH, // the shortest path, which leaves a way to the tail
    SNAKE_RULE_SHORTEST,  // the shortest path, unchecked
    SNAKE_RULE_STALL,     // a long way to the tail
    SNAKE_RULE_SHUT_IN,   // no way to the food or the tail
    SNAKE_RULE_COUNT,
} SnakeRule;

typedef struct {
    SnakeRoads streets; // every move
    SnakeLanes lanes;
    SnakeScout scout;
    SnakeCycle cycle;
    SnakePlanner planner;

    SnakeSketch sketch; // the route
    SnakeRule rule;
    int64_t sketched_at; // the tick
    int stint;           // how many of the route's moves to make before thinking again
    int refused_moves;   // of a path to the food that was found unsafe, or 0
} SnakeMind;

void *snake_open_mind(Mind *mind, const World *world);

// How many moves of the route have been made.
static inline int snake_mind_progress(const SnakeMind *memory, const World *world) {
    return (int)(world->now->tick - memory->sketched_at);
}

// The route's next move, if its stint is not 0.
Direction snake_mind_way(const SnakeMind *memory, const World *world);

static inline bool snake_mind_is_on_cycle(const SnakeMind *memory) {
    return memory->rule >= SNAKE_RULE_SHORTCUT && memory->rule <= SNAKE_RULE_JOIN;
}

#endif
