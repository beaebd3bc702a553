#include "stealth/brains/ghost/flight.h"

#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

enum { LEAST_FLIGHTS = 4, FARTHEST_REFUGE = 26 };

typedef struct {
    Point refuge;
    int running_steps;   // it sneaks the rest of the way
    const Guard *target; // of a stone thrown first, or NULL
} Flight;

// Floods the ways that are open now, round the guards.
static const Bfs *flood_ways_out(StealthMind *scheme, const StealthState *game) {
    House *house = &scheme->foresight->future->house;
    for (int blocked = 1; blocked >= 0; blocked--) {
        for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
            if (guard_bars_the_way(guard))
                grid_set(&house->floor, tile_of(house->size, guard->at), !blocked);
        if (blocked)
            reach_within(&house->flood, &house->floor, tile_of(house->size, game->heist->thief.at),
                         FARTHEST_REFUGE);
    }
    return &house->flood;
}

static Point nearest_to_goal(const StealthMind *scheme, const StealthState *game, const Bfs *ways) {
    Point best = game->heist->thief.at;
    for (int index = 0; index < ways->reached; index++) {
        Point at = point_of(game->house.size, ways->order[index]);
        if (stealth_steps_to_go(&scheme->compass, game, at) <
            stealth_steps_to_go(&scheme->compass, game, best))
            best = at;
    }
    return best;
}

// A hiding place if one of a few tiles is, and otherwise the last of them.
static Point sample_refuge(const StealthState *game, const Bfs *ways, Random *dice) {
    Point at = game->heist->thief.at;
    int within = random_between(dice, 1, ways->reached);
    for (int tries = 0; tries < 10 && (tries == 0 || stealth_tile(game, at) != HIDEOUT); tries++)
        at = point_of(game->house.size, ways->order[random_below(dice, within)]);
    return at;
}

static const Guard *nearest_foe(const StealthState *game) {
    Point thief = game->heist->thief.at;
    const Guard *nearest = NULL;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_mood(guard) == HOSTILE && !stealth_check_throw(game, thief, guard->at) &&
            (!nearest ||
             point_distance_squared(thief, guard->at) < point_distance_squared(thief, nearest->at)))
            nearest = guard;
    return nearest;
}

static void plan_flight(Plan *plan, const StealthState *game, const Bfs *ways, Flight flight) {
    Tile route[FARTHEST_REFUGE + 1];
    int count = bfs_route(ways, tile_of(game->house.size, flight.refuge), route);
    if (flight.target)
        stealth_plan_command(plan, (Command){ACT_THROW, flight.target->at});
    for (int index = 1; index < count; index++)
        stealth_plan_step(plan, point_of(game->house.size, route[index]),
                          index <= flight.running_steps);
    if (plan->count == 0)
        stealth_plan_command(plan, command_wait(1));
}

static int worth_of_ending(const StealthMind *scheme, const StealthState *game, bool dashing) {
    const StealthState *future = scheme->foresight->future;
    const Thief *thief = &future->heist->thief;
    int turns = future->heist->turn - game->heist->turn;
    if (future->now->outcome == OUTCOME_WON)
        return 100000 + 100 * thief->health - turns;
    if (future->now->outcome == OUTCOME_LOST)
        return -100000 + turns;
    int to_go = thief->loot > game->heist->thief.loot
                    ? -20
                    : stealth_steps_to_go(&scheme->compass, future, thief->at);
    return 400 * thief->health + 90 * thief->stones - 150 * (int)stealth_attention(future) -
           10 * (future->heist->seen_ticks - game->heist->seen_ticks) - (dashing ? 50 : 3) * to_go;
}

// A step that is blocked is waited for, and after the last he stands still.
static void play_out(StealthMind *scheme, const StealthState *game, FlightTrial *trial,
                     Random dice) {
    const Plan *plan = &trial->plan;
    stealth_rewind_foresight(scheme->foresight, game, dice);
    StealthState *future = scheme->foresight->future;
    int next = 0;
    while (future->now->outcome == OUTCOME_PLAYING && !budget_exhausted(future->budget) &&
           future->heist->turn < game->heist->turn + FLIGHT_TURNS) {
        PlanStep step = next < plan->count ? plan->steps[next] : (PlanStep){command_wait(1)};
        future->heist->thief.running = step.running;
        next += !stealth_play(future, step.command);
    }
    trial->outcome = future->now->outcome;
    trial->wounds = game->heist->thief.health - future->heist->thief.health;
    trial->seen_ticks = future->heist->seen_ticks - game->heist->seen_ticks;
    trial->worth = worth_of_ending(scheme, game, plan->purpose == PURPOSE_DASH);
}

// The first few go to the goal, and the next few carry on to the last refuge.
static Flight sample_flight(const StealthMind *scheme, const StealthState *game, const Bfs *ways,
                            int index, Random *dice) {
    Flight flight = {index < 4   ? nearest_to_goal(scheme, game, ways)
                     : index < 8 ? scheme->refuge
                                 : sample_refuge(game, ways, dice)};
    switch (index % 4) {
    case 0: flight.running_steps = 0; break;
    case 1: flight.running_steps = random_between(dice, 2, 12); break;
    case 2: flight.running_steps = FARTHEST_REFUGE; break;
    default:
        flight.running_steps = random_between(dice, 0, FARTHEST_REFUGE);
        flight.target = nearest_foe(game);
    }
    return flight;
}

void stealth_plan_flight(StealthMind *scheme, const StealthState *game, Purpose purpose,
                         Random *dice) {
    Trials *trials = scheme->trials;
    FlightTrial *flights = trials->flights;
    const Bfs *ways = flood_ways_out(scheme, game);
    for (int index = 0; index < FLIGHTS; index++) {
        stealth_begin_plan(&flights[index].plan, purpose, game->heist->thief.at);
        plan_flight(&flights[index].plan, game, ways,
                    sample_flight(scheme, game, ways, index, dice));
    }
    Random future_dice = {random_next(dice)};
    trials->best = 0;
    for (int index = 0; index < FLIGHTS && (index < LEAST_FLIGHTS || stealth_may_think(scheme));
         index++) {
        play_out(scheme, game, &flights[index], future_dice);
        trials->flight_count = index + 1;
        if (flights[index].worth > flights[trials->best].worth)
            trials->best = index;
    }
    scheme->plan = flights[trials->best].plan;
    scheme->refuge = stealth_plan_end(&scheme->plan);
}
