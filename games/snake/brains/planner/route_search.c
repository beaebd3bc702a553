#include "snake/brains/planner/route_search.h"

#include <string.h>

// The price of a route. FIRST is for an empty board and LAST for a full one.
enum {
    FIRST_NEXT_MEAL_PERCENT = 120, // more than its due, as what slows one meal slows the next too
    LAST_NEXT_MEAL_PERCENT = 230,
    FIRST_HOPEFUL_PERCENT = 98,
    LAST_HOPEFUL_PERCENT = 60,
    // The touch that is worth a move grows with the board, as routes and bodies get longer.
    TOUCH_PER_SIDE = 80,
    TOUCH_PER_TILE = 2,
    MOST_TOUCH_SIDE = 40,  // past which it grows with the side alone
    HALF_SPRAWL_MEALS = 7, // with this many to come, sprawl matters half as much
    UNBEATABLY_DEAR = INT32_MAX,
};

// When the snake may leave the lanes.
enum {
    FREE_UNTIL_SIDES = 4,    // while it is shorter than this many sides of the board
    FREE_UNTIL_PERCENT = 30, // and than this much of the floor
    LEAST_FREE_ROOM = 100,   // on a smaller floor it might never get back into them
};

// The annealing.
enum {
    FEWEST_TRIALS = 280,
    MOST_TILE_TRIALS = 2400000,       // trials times tiles: bounds the wait on a large board
    TRIALS_TO_GIVE_UP = 40,           // with no route at all
    TRIALS_TO_SETTLE = 8,             // in a row with no new one, for each fork of the held route
    SCRATCH_TRIALS = 12,              // before variations start
    FIRST_HEAT = 9 * SNAKE_MOVE_COST, // how much dearer a route may be and still be kept
};

typedef struct {
    SnakePlanner *planner;
    SnakeSketch *sketch;
    Random *dice;
    Budget *budget;
    SnakeTrial trial; // the one in hand
    int stale;        // trials in a row that made no new route
} RouteSearch;

void snake_planner_init(SnakePlanner *planner, const SnakeLanes *lanes, SnakeScout *scout,
                        SnakeDoor *door, const SnakeSketch *sketch, Arena *arena) {
    *planner = (SnakePlanner){.scout = scout, .door = door};
    snake_walker_init(&planner->walker, lanes, scout->streets, sketch, arena);
    snake_contact_init(&planner->contact, scout->streets, arena);
    planner->best_route = ARENA_ARRAY(arena, Tile, sketch->most_moves + 1);
    planner->shortest_route = ARENA_ARRAY(arena, Tile, sketch->most_moves + 1);
    while (planner->side * planner->side < sketch->room)
        planner->side++;
    snake_travel_time_init(&planner->travel, lanes, scout->streets, planner->side, arena);
    if (sketch->room >= LEAST_FREE_ROOM)
        planner->free_length =
            min_int(FREE_UNTIL_SIDES * planner->side, FREE_UNTIL_PERCENT * sketch->room / 100);
}

// Routes over the same tiles count as the same.
static bool is_repeat(SnakePlanner *planner, const SnakeSketch *sketch) {
    Random mixer = {0};
    for (int move = 1; move <= sketch->moves; move++) {
        uint64_t tile = (uint64_t)sketch->route[move] + 1;
        mixer.state += tile * tile * tile * tile;
    }
    uint64_t fingerprint = random_next(&mixer);
    uint32_t *slot = &planner->tried[fingerprint % SNAKE_REMEMBERED_ROUTES], before = *slot;
    *slot = (uint32_t)(fingerprint >> 32);
    return *slot == before;
}

static int by_fullness(const SnakeSketch *sketch, int first, int last) {
    return first + (last - first) * sketch->length / sketch->room;
}

static SnakeWeights weights_for(const SnakeSketch *sketch, int side) {
    int meals_to_come = max_int(sketch->goal - sketch->length - 1, 1);
    int touch = side * (TOUCH_PER_SIDE + TOUCH_PER_TILE * min_int(side, MOST_TOUCH_SIDE));
    return (SnakeWeights){
        .next_meal_percent = by_fullness(sketch, FIRST_NEXT_MEAL_PERCENT, LAST_NEXT_MEAL_PERCENT),
        .hopeful_percent = by_fullness(sketch, FIRST_HOPEFUL_PERCENT, LAST_HOPEFUL_PERCENT),
        .touch_per_move = touch + touch * HALF_SPRAWL_MEALS / meals_to_come,
    };
}

// False as soon as the price is seen to be over the bar. The next meal is the slow part, so it
// comes last, and only for a route that stands a chance.
static bool price_route(SnakePlanner *planner, const SnakeSketch *sketch, SnakeCost bar,
                        SnakePrice *price, Budget *budget) {
    const SnakeWeights *weights = &planner->weights;
    price->travel = (SnakeCost)sketch->moves * SNAKE_MOVE_COST;
    price->sprawl =
        -snake_contact_gain(&planner->contact, sketch) * SNAKE_MOVE_COST / weights->touch_per_move;
    SnakeCost spare = bar - price->travel - price->sprawl;
    if (spare < planner->held.next_meal * weights->hopeful_percent / 100)
        return false;
    SnakeCost most = spare * 100 / weights->next_meal_percent;
    SnakeCost next_meal = snake_travel_time_to_next_meal(&planner->travel, sketch,
                                                         planner->walker.roads, most, budget);
    price->next_meal = next_meal * weights->next_meal_percent / 100;
    price->total = price->travel + price->next_meal + price->sprawl;
    return next_meal <= most;
}

// Only where the lanes leave some of the floor out must it ever shut itself off from its tail.
static bool is_safe(SnakePlanner *planner, const SnakeSketch *sketch, Budget *budget) {
    planner->door->moves = 0;
    return planner->style == SNAKE_STYLE_LANES || snake_sketch_has_won(sketch) ||
           snake_scout_tail(planner->scout, sketch, planner->scout->streets, budget) ||
           (!planner->walker.lanes->cover_floor &&
            snake_door_find(planner->door, planner->scout, sketch, budget));
}

static SnakeVerdict judge(RouteSearch *search, SnakeCost bar) {
    if (!snake_sketch_has_eaten(search->sketch))
        return SNAKE_TRIAL_LOST;
    if (is_repeat(search->planner, search->sketch))
        return SNAKE_TRIAL_REPEAT;
    search->stale = 0;
    if (!price_route(search->planner, search->sketch, bar, &search->trial.price, search->budget))
        return SNAKE_TRIAL_DEARER;
    return is_safe(search->planner, search->sketch, search->budget) ? SNAKE_TRIAL_KEPT
                                                                    : SNAKE_TRIAL_UNSAFE;
}

static bool vary_route(void *context, int trial) {
    RouteSearch *search = context;
    SnakePlanner *planner = search->planner;
    if (planner->kept ? search->stale > TRIALS_TO_SETTLE * planner->walker.fork_count
                      : trial == TRIALS_TO_GIVE_UP)
        return false;
    bool from_scratch = trial < SCRATCH_TRIALS;
    search->stale = from_scratch ? 0 : search->stale + 1;
    snake_walker_walk(&planner->walker, search->sketch, from_scratch, search->dice, search->budget);
    return true;
}

static int64_t price_trial(void *context, int64_t bar) {
    RouteSearch *search = context;
    search->trial.price = (SnakePrice){.moves = search->sketch->moves};
    search->trial.verdict = judge(search, bar);
    return search->trial.verdict == SNAKE_TRIAL_KEPT ? search->trial.price.total
                                                     : ANNEALING_NO_PRICE;
}

static void copy_route(Tile *route, const SnakeSketch *sketch) {
    memcpy(route, sketch->route, (size_t)(sketch->moves + 1) * sizeof *route);
}

static void sketch_route(SnakeSketch *sketch, const Tile *route, int moves) {
    snake_sketch_rewind(sketch, 0);
    while (sketch->moves < moves)
        snake_sketch_move(sketch, route[sketch->moves + 1]);
}

// For whoever asks afterwards why this route was chosen.
static void note_trial(SnakePlanner *planner, const SnakeSketch *sketch, const SnakeTrial *trial) {
    SnakeCost held = planner->kept ? planner->held.total : ANNEALING_NO_PRICE;
    planner->history[planner->trials++] = trial->annealing.accepted ? trial->price.total : held;
    if (snake_sketch_has_eaten(sketch) && sketch->moves < planner->shortest.moves) {
        planner->shortest.moves = sketch->moves;
        copy_route(planner->shortest_route, sketch);
    }
    if (planner->watch)
        planner->watch(planner->watcher, sketch, trial);
}

static void settle_trial(void *context, const AnnealingTrial *trial) {
    RouteSearch *search = context;
    SnakePlanner *planner = search->planner;
    SnakeSketch *sketch = search->sketch;
    search->trial.annealing = *trial;
    note_trial(planner, sketch, &search->trial);
    if (!trial->accepted) {
        snake_walker_drop(&planner->walker, sketch);
        return;
    }
    snake_walker_hold(&planner->walker, sketch);
    planner->held = search->trial.price;
    planner->kept++;
    if (trial->best) {
        planner->best = planner->held;
        copy_route(planner->best_route, sketch);
    }
}

// Trials pay most from half full.
static int trials_for(const SnakeSketch *sketch) {
    int trials = SNAKE_MOST_TRIALS * (4 * sketch->length - sketch->room) / sketch->room;
    return min_int(clamp_int(trials, FEWEST_TRIALS, SNAKE_MOST_TRIALS),
                   MOST_TILE_TRIALS / sketch->room);
}

// The search may have dropped it with its price unfinished.
static void price_shortest(SnakePlanner *planner, SnakeSketch *sketch, Budget *budget) {
    sketch_route(sketch, planner->shortest_route, planner->shortest.moves);
    price_route(planner, sketch, UNBEATABLY_DEAR, &planner->shortest, budget);
    planner->shortest_is_safe = is_safe(planner, sketch, budget);
}

static bool plan_in_style(SnakePlanner *planner, SnakeSketch *sketch, SnakeStyle style,
                          Random *dice, Budget *budget) {
    SnakeWalker *walker = &planner->walker;
    bool in_lanes = style != SNAKE_STYLE_FREE;
    planner->style = style;
    planner->held = planner->best = (SnakePrice){.total = UNBEATABLY_DEAR};
    planner->shortest = (SnakePrice){.moves = INT32_MAX};
    memset(planner->tried, 0, sizeof planner->tried);
    int earliest = snake_travel_time_to_food(&planner->travel, sketch,
                                             snake_sketch_is_served(sketch, walker->lanes), budget);
    snake_walker_prepare(walker, in_lanes ? &walker->lanes->roads : walker->streets, sketch,
                         earliest, budget);
    RouteSearch search = {planner, sketch, dice, .budget = budget};
    Annealing annealing = {vary_route,         price_trial, settle_trial, &search,
                           trials_for(sketch), FIRST_HEAT,  dice};
    anneal(&annealing, UNBEATABLY_DEAR, budget);

    if (planner->shortest.moves < planner->best.moves)
        price_shortest(planner, sketch, budget);
    sketch_route(sketch, planner->best_route, planner->best.moves);
    // The way to the tail that is left on show should be this route's, not the last trial's.
    return planner->kept && is_safe(planner, sketch, budget);
}

bool snake_planner_plan(SnakePlanner *planner, SnakeSketch *sketch, Random dice, Budget *budget) {
    planner->dice = dice;
    planner->trials = planner->kept = 0;
    planner->weights = weights_for(sketch, planner->side);
    snake_contact_prepare(&planner->contact, sketch, budget);
    bool is_served = snake_sketch_is_served(sketch, planner->walker.lanes);
    if ((sketch->length < planner->free_length || !is_served) &&
        plan_in_style(planner, sketch, SNAKE_STYLE_FREE, &dice, budget))
        return true;
    if (!is_served)
        return false;
    bool astray = snake_sketch_astray(sketch, &planner->walker.lanes->roads);
    return plan_in_style(planner, sketch, astray ? SNAKE_STYLE_MENDING : SNAKE_STYLE_LANES, &dice,
                         budget);
}
