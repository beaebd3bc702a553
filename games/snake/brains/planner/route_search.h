// The planner: simulated annealing over routes to the food.
//
// In the lanes (lanes.h) every route is safe, so the only question is which is cheapest, counting
// what it does to later meals. The walker (walker.h) varies the route that is held, and each
// variation is priced at
//
//     its moves + the expected moves to the next food (travel_time.h) + its sprawl (contact.h).
//
// A cheaper route is always kept. So, while the search is young, is a slightly dearer one, which
// lets it climb out of a dip. The cheapest ever seen is driven.
#ifndef SNAKE_BRAINS_PLANNER_ROUTE_SEARCH_H
#define SNAKE_BRAINS_PLANNER_ROUTE_SEARCH_H

#include "ai/annealing.h"
#include "snake/brains/door.h"
#include "snake/brains/planner/travel_time.h"
#include "snake/brains/planner/walker.h"

enum { SNAKE_REMEMBERED_ROUTES = 2048, SNAKE_MOST_TRIALS = 560 };

typedef enum {
    SNAKE_STYLE_FREE,    // a short snake, or one that the lanes do not serve, goes anywhere safe
    SNAKE_STYLE_LANES,   // the body keeps to the lanes, and so does the route
    SNAKE_STYLE_MENDING, // the body does not yet, so a route in the lanes must leave such a way
} SnakeStyle;

typedef enum {
    SNAKE_TRIAL_LOST,   // it never got to the food
    SNAKE_TRIAL_REPEAT, // it has been tried
    SNAKE_TRIAL_DEARER, // than the bar; its price is left unfinished
    SNAKE_TRIAL_UNSAFE, // it cuts the head off from the tail
    SNAKE_TRIAL_KEPT,
} SnakeVerdict;

// The parts of a route's price, already weighted.
typedef struct {
    int moves;
    SnakeCost travel, next_meal, sprawl, total;
} SnakePrice;

typedef struct {
    SnakeVerdict verdict;
    SnakePrice price;
    AnnealingTrial annealing;
} SnakeTrial;

// These change as the board fills.
typedef struct {
    int next_meal_percent;
    int hopeful_percent; // of the held route's next meal: no variation is expected to get lower
    int touch_per_move;  // how much of it is worth a move
} SnakeWeights;

typedef struct {
    SnakeScout *scout;
    SnakeDoor *door;
    SnakeWalker walker;
    SnakeTravelTime travel;
    SnakeContact contact;
    int side;        // of a square with the floor's area
    int free_length; // a shorter snake may leave the lanes
    Tile *best_route, *shortest_route;
    uint32_t tried[SNAKE_REMEMBERED_ROUTES]; // fingerprints

    // The last plan. With these dice and the same body, planning again does just the same.
    Random dice;
    SnakeStyle style;
    SnakeWeights weights;
    int trials, kept;
    SnakePrice held, best;
    // The first of the shortest routes that it tried, to set beside the best. If that is no
    // shorter, it is not priced.
    SnakePrice shortest;
    bool shortest_is_safe;
    // The price held after each trial, or ANNEALING_NO_PRICE. A plan may search in two styles.
    SnakeCost history[2 * SNAKE_MOST_TRIALS];

    void (*watch)(void *watcher, const SnakeSketch *sketch, const SnakeTrial *trial); // optional
    void *watcher;
} SnakePlanner;

void snake_planner_init(SnakePlanner *planner, const SnakeLanes *lanes, SnakeScout *scout,
                        SnakeDoor *door, const SnakeSketch *sketch, Arena *arena);
// Sketches a route to the food. False, with nothing sketched, if it finds no safe one.
bool snake_planner_plan(SnakePlanner *planner, SnakeSketch *sketch, Random dice, Budget *budget);

#endif
