// The ghost's order of preference: slip through unseen, edge closer, play a trick, bide its time,
// and only when all that has failed, run for it.
#include "stealth/brains.h"

enum { BIDING_TURNS = 12, SETBACKS_BEFORE_DASHING = 6, DASH_TURNS = 14 };

static void foresee_present(Scheme *scheme, const Stealth *game, Random *dice) {
    stealth_rewind_forecast(&scheme->forecast, game, (Random){random_next(dice)});
    stealth_foresee(&scheme->forecast);
}

static void plan_way(Scheme *scheme, const Stealth *game, Purpose purpose, Foothold foothold) {
    stealth_begin_plan(&scheme->plan, purpose, game->heist->thief.at);
    stealth_plan_way_to(&scheme->plan, &scheme->forecast, foothold.node);
    if (scheme->plan.count == 0)
        stealth_plan_command(&scheme->plan, (Command){ACT_WAIT});
}

static void meet_setback(Scheme *scheme, const Stealth *game, Random *dice) {
    int turns = stealth_may_think(scheme) ? BIDING_TURNS : HORIZON / 2;
    Foothold haven = stealth_find_foothold(&scheme->forecast, &scheme->compass, turns);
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

void stealth_plan_as_ghost(Scheme *scheme, const Stealth *game, Random *dice) {
    bool dashing = game->heist->turn < scheme->dash_until;
    if (dashing || stealth_attention(game) != CALM) {
        stealth_plan_flight(scheme, game, dashing ? PURPOSE_DASH : PURPOSE_ESCAPE, dice);
        return;
    }
    foresee_present(scheme, game, dice);
    Foothold best = stealth_find_foothold(&scheme->forecast, &scheme->compass, 1);
    int here = stealth_steps_to_go(&scheme->compass, game, game->heist->thief.at);
    scheme->nearest = min_int(scheme->nearest, here);
    if (budget_exhausted(scheme->forecast.budget))
        return;
    if (best.steps_to_go == 0) {
        plan_way(scheme, game, PURPOSE_SLIP_THROUGH, best);
    } else if (best.steps_to_go < scheme->nearest) {
        scheme->setbacks = 0;
        plan_way(scheme, game, PURPOSE_EDGE_CLOSER, best);
    } else {
        meet_setback(scheme, game, dice);
    }
}
