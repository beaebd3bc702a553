#include "stealth/brains/ghost/ghost.h"

#include "stealth/brains/ghost/flight.h"
#include "stealth/brains/ghost/foresight.h"
#include "stealth/brains/ghost/tricks.h"
#include "stealth/brains/mind.h"
#include "stealth/brains/plan.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

enum { BIDING_TURNS = 12, SETBACKS_BEFORE_DASHING = 6, DASH_TURNS = 14 };

static void plan_way(StealthMind *scheme, const StealthState *game, Purpose purpose,
                     Foothold foothold) {
    stealth_begin_plan(&scheme->plan, purpose, game->heist->thief.at);
    stealth_plan_way_to(&scheme->plan, scheme->foresight, &scheme->compass, foothold.node);
    if (scheme->plan.count == 0)
        stealth_plan_command(&scheme->plan, command_wait(1));
}

static void meet_setback(StealthMind *scheme, const StealthState *game, Random *dice) {
    int turns = stealth_may_think(scheme) ? BIDING_TURNS : HORIZON / 2;
    Foothold haven = stealth_find_foothold(scheme->foresight, &scheme->compass, turns);
    if (haven.node < 0) {
        stealth_plan_flight(scheme, game, PURPOSE_ESCAPE, dice);
        return;
    }
    plan_way(scheme, game, PURPOSE_BIDE, haven);
    if (scheme->surprised || stealth_plan_trick(scheme, game, dice) ||
        ++scheme->setbacks < SETBACKS_BEFORE_DASHING)
        return;
    scheme->setbacks = 0;
    scheme->dash_until = game->heist->turn + DASH_TURNS;
    stealth_plan_flight(scheme, game, PURPOSE_DASH, dice);
}

static void make_plan(StealthMind *scheme, const StealthState *game, Random *dice) {
    bool dashing = game->heist->turn < scheme->dash_until;
    if (dashing || stealth_attention(game) != CALM) {
        stealth_plan_flight(scheme, game, dashing ? PURPOSE_DASH : PURPOSE_ESCAPE, dice);
        return;
    }
    stealth_rewind_foresight(scheme->foresight, game, (Random){random_next(dice)});
    stealth_foresee(scheme->foresight);
    Foothold best = stealth_find_foothold(scheme->foresight, &scheme->compass, 1);
    int here = stealth_steps_to_go(&scheme->compass, game, game->heist->thief.at);
    scheme->nearest = min_int(scheme->nearest, here);
    if (best.steps_to_go == 0) {
        plan_way(scheme, game, PURPOSE_SLIP_THROUGH, best);
    } else if (best.steps_to_go < scheme->nearest) {
        scheme->setbacks = 0;
        plan_way(scheme, game, PURPOSE_EDGE_CLOSER, best);
    } else {
        meet_setback(scheme, game, dice);
    }
}

static bool is_surprised(const StealthMind *scheme, const StealthState *game) {
    const PlanStep *step = &scheme->plan.steps[scheme->plan.next];
    if (step->command.action == ACT_STEP && stealth_check_move(game, step->command.value))
        return true;
    if (step->expected && stealth_attention(game) != CALM)
        return true;
    return step->expected && scheme->allowance > 0 &&
           step->expected != stealth_fingerprint(game, scheme->plan.start);
}

// A flight is a guess, so it is thought over every few steps.
static bool is_spent(const Plan *plan) {
    bool flight = plan->purpose == PURPOSE_ESCAPE || plan->purpose == PURPOSE_DASH;
    return plan->purpose == PURPOSE_STROLL ||
           plan->next >= (flight ? min_int(plan->count, 3) : plan->count);
}

Command stealth_choose_as_ghost(Mind *mind, const World *world) {
    const StealthState *game = world->self;
    StealthMind *scheme = mind->memory;
    if (!stealth_take_bearings(mind, game))
        return command_wait(1);
    bool spent = is_spent(&scheme->plan);
    if (spent || is_surprised(scheme, game)) {
        scheme->surprised = !spent;
        if (!scheme->foresight->future) {
            stealth_open_foresight(scheme->foresight, world->level, mind);
            stealth_branch_foresight(&scheme->trials->aftermath, scheme->foresight, &mind->scratch);
        }
        scheme->trials->trick_count = 0;
        make_plan(scheme, game, &mind->random);
        scheme->allowance -= mind->budget.spent;
        mind_count_search(mind, scheme->allowance < 0);
    }
    if (scheme->allowance < MOST_ALLOWANCE)
        scheme->allowance += ALLOWANCE_A_TICK;
    return stealth_follow_plan(&scheme->plan, game);
}
