#include "stealth/agents/sentry.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"

enum { STARE_TURNS_PER_INTEREST = 3 };

static void watch_thief(Actor actor) {
    Guard *guard = actor.guard;
    stealth_face(guard, guard_recall(actor.game, guard, FACT_THIEF));
    if (guard_mood(guard) != HOSTILE) {
        if (guard->doing != DOING_LOOK)
            stealth_say(actor, LINE_GLIMPSE);
        guard->doing = DOING_LOOK;
        return;
    }
    guard->doing = DOING_CALL;
    stealth_keep_calling(actor);
    stealth_strike_if_ready(actor);
}

static void stare_at_noise(Actor actor) {
    Guard *guard = actor.guard;
    guard->doing = DOING_INVESTIGATE;
    stealth_face(guard, guard_recall(actor.game, guard, FACT_NOISE));
    if (blackboard_age(&guard->knows, FACT_NOISE, actor.game->heist->turn) >=
        (int)stealth_interest(guard) * STARE_TURNS_PER_INTEREST)
        stealth_dismiss_noise(actor);
}

// He has to walk only if somebody has squeezed past him.
static void sweep(Actor actor) {
    Guard *guard = actor.guard;
    Point post = guard_patrol(actor.game, guard)->waypoints[0];
    guard->doing = DOING_SWEEP;
    if (stealth_walk(actor, post, guard_traits(guard)->stroll) != BEHAVIOUR_RUNNING)
        guard->facing = stealth_sweep_facing(actor.game, guard, actor.game->heist->turn);
}

void stealth_run_sentry(Actor actor) {
    if (guard_sees_thief(actor.guard))
        watch_thief(actor);
    else if (guard_knows(actor.guard, FACT_NOISE))
        stare_at_noise(actor);
    else
        sweep(actor);
}
