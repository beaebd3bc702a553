#include "stealth/brains.h"

// A node is about a tile of a flood, and a guard's turn counts as some hundreds.
enum { BUDGET_STRIDE = 4000, ALLOWANCE_A_TICK = 100000, MOST_ALLOWANCE = 20000000 };

void *stealth_open_mind(Mind *mind, const World *world) {
    const Brain *brain = mind->brain;
    Arena *arena = &mind->plans;
    Scheme *scheme = ARENA_NEW(arena, Scheme);
    scheme->allowance = MOST_ALLOWANCE;
    stealth_open_compass(&scheme->compass, world->level->size, arena);
    if (brain != &stealth_brains[BRAIN_RUSH])
        stealth_open_forecast(&scheme->forecast, world->level, arena);
    return scheme;
}

// False if there is no way to go.
static bool take_bearings(Mind *mind, const Stealth *game) {
    Scheme *scheme = mind->memory;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, BUDGET_STRIDE);
    if (mind->interrupted)
        scheme->compass.loot = -1;
    if (scheme->compass.loot != game->heist->thief.loot) {
        scheme->plan.count = scheme->plan.next = scheme->setbacks = scheme->dash_until = 0;
        scheme->nearest = NO_WAY;
        scheme->refuge = game->heist->thief.at;
    }
    stealth_set_compass(&scheme->compass, game, &mind->budget);
    if (stealth_steps_to_go(&scheme->compass, game, game->heist->thief.at) != NO_WAY)
        return !budget_exhausted(&mind->budget);
    stealth_begin_plan(&scheme->plan, PURPOSE_STUCK, game->heist->thief.at);
    return false;
}

// Changing gait takes no time, so the step itself is asked for again.
static Command follow_plan(Plan *plan, const Stealth *game) {
    const PlanStep *step = &plan->steps[plan->next];
    if (step->running != game->heist->thief.running)
        return (Command){ACT_CHANGE_GAIT};
    plan->next++;
    return step->command;
}

static Command go_straight(Mind *mind, const Stealth *game, Purpose purpose) {
    Scheme *scheme = mind->memory;
    Plan *plan = &scheme->plan;
    if (!take_bearings(mind, game))
        return (Command){ACT_WAIT};
    scheme->surprised = false;
    stealth_begin_plan(plan, purpose, game->heist->thief.at);
    const int32_t *toward_goal = scheme->compass.flood.parent;
    for (Tile tile = toward_goal[tile_of(game->house.size, plan->start)];
         tile != NO_TILE && plan->count < MAX_PLAN_STEPS; tile = toward_goal[tile])
        stealth_plan_step(plan, point_of(game->house.size, tile), purpose == PURPOSE_RUSH);
    if (plan->count == 0)
        return (Command){ACT_WAIT};
    if (purpose == PURPOSE_STROLL && !stealth_check_knockout(game, plan->start, plan->steps[0].at))
        return (Command){ACT_KNOCK_OUT, plan->steps[0].at};
    if (stealth_check_move(game, plan->steps[0].command.value))
        return (Command){ACT_WAIT};
    return follow_plan(plan, game);
}

static Command choose_as_rush(Mind *mind, const World *world) {
    return go_straight(mind, world->self, PURPOSE_RUSH);
}

static bool is_surprised(const Scheme *scheme, const Stealth *game) {
    const PlanStep *step = &scheme->plan.steps[scheme->plan.next];
    if (step->command.action == ACT_MOVE && stealth_check_move(game, step->command.value))
        return true;
    if (step->expected && stealth_attention(game) != CALM)
        return true;
    return step->expected && scheme->allowance > 0 &&
           step->expected != stealth_fingerprint(&scheme->forecast, game);
}

// A flight is a guess, so it is thought over every few steps.
static bool is_spent(const Plan *plan) {
    bool flight = plan->purpose == PURPOSE_ESCAPE || plan->purpose == PURPOSE_DASH;
    return plan->purpose == PURPOSE_STROLL ||
           plan->next >= (flight ? min_int(plan->count, 3) : plan->count);
}

static Command choose_as_ghost(Mind *mind, const World *world) {
    const Stealth *game = world->self;
    Scheme *scheme = mind->memory;
    if (!take_bearings(mind, game))
        return (Command){ACT_WAIT};
    bool spent = is_spent(&scheme->plan);
    if (spent || is_surprised(scheme, game)) {
        scheme->surprised = !spent;
        scheme->forecast.budget = scheme->forecast.future->budget = &mind->budget;
        stealth_plan_as_ghost(scheme, game, &mind->random);
        scheme->allowance -= mind->budget.spent;
    }
    if (scheme->allowance < MOST_ALLOWANCE)
        scheme->allowance += ALLOWANCE_A_TICK;
    return budget_exhausted(&mind->budget) ? (Command){0} : follow_plan(&scheme->plan, game);
}

static Command choose_as_daredevil(Mind *mind, const World *world) {
    const Stealth *game = world->self;
    for (int index = 0; index < game->guard_count; index++)
        if (guard_mood(&game->guards[index]) == HOSTILE)
            return choose_as_ghost(mind, world);
    return go_straight(mind, game, PURPOSE_STROLL);
}

const Brain stealth_brains[] = {
    [BRAIN_RUSH] = {"rush", "Runs the shortest way and ignores the guards.", choose_as_rush},
    [BRAIN_DAREDEVIL] = {"daredevil",
                         "Walks straight in until it is spotted, then escapes as the ghost would.",
                         choose_as_daredevil},
    [BRAIN_GHOST] = {"ghost", "Plans through space and time around the cones that it predicts.",
                     choose_as_ghost},
    {0},
};
