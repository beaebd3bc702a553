#include "stealth/agents/deeds/fighting.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"

enum { TURNS_BETWEEN_SHOUTS = 3, TURNS_BETWEEN_SQUEAKS = 4, FARTHEST_REFUGE = 24 };

static bool is_hostile(const Attempt *attempt) {
    return guard_mood(attempt->actor.guard) == HOSTILE;
}

static bool has_rested(const Attempt *attempt, int turns) {
    return attempt->actor.game->heist->turn - attempt->actor.guard->arms.struck_turn >=
           min_int(turns, FAR);
}

static bool has_breath(const Attempt *attempt, int turns) {
    return attempt->actor.game->heist->turn - attempt->actor.guard->voice.shouted_turn >= turns;
}

BehaviourStatus stealth_do_watch(Attempt *attempt) {
    if (!attempt_recalls(attempt, FACT_THIEF))
        return BEHAVIOUR_FAILURE;
    stealth_face(attempt->actor.guard, attempt->mark);
    return BEHAVIOUR_RUNNING;
}

BehaviourStatus stealth_do_chase(Attempt *attempt) {
    if (!attempt_recalls(attempt, FACT_THIEF))
        return BEHAVIOUR_FAILURE;
    stealth_walk(attempt->actor, attempt->mark, guard_traits(attempt->actor.guard)->hurry);
    return stealth_do_watch(attempt);
}

// A blow costs him a step, which is the thief's chance.
BehaviourStatus stealth_do_lunge(Attempt *attempt) {
    Actor actor = attempt->actor;
    if (!stealth_can_lunge(actor) || !has_rested(attempt, 1))
        return BEHAVIOUR_FAILURE;
    attempt_recalls(attempt, FACT_THIEF);
    Direction step = stealth_lunge_step(actor);
    if (step != NO_DIRECTION)
        stealth_take_step(actor, step);
    actor.guard->legs.stride = -STRAIGHT_STRIDE;
    stealth_wound_thief(actor);
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_strike(Attempt *attempt) {
    Actor actor = attempt->actor;
    if (guard_knows(actor.guard, FACT_THIEF) && has_rested(attempt, attempt->deed->number) &&
        stealth_is_beside(actor.game, actor.guard->at,
                          guard_recall(actor.game, actor.guard, FACT_THIEF))) {
        attempt_recalls(attempt, FACT_THIEF);
        attempt->doing = DOING_ATTACK;
        stealth_wound_thief(actor);
    }
    return BEHAVIOUR_RUNNING;
}

// He draws for one turn and looses on the next, so there is a moment to get out of sight.
BehaviourStatus stealth_do_shoot(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    if (guard->arms.arrows == 0 || stealth_do_watch(attempt) == BEHAVIOUR_FAILURE)
        return BEHAVIOUR_FAILURE;
    if (attempt->ticks == 0 || !has_rested(attempt, 1))
        return BEHAVIOUR_RUNNING;
    guard->arms.arrows--;
    stealth_show(attempt->actor.game, (Happening){HAPPENED_ARROW, attempt->mark, guard->at});
    stealth_wound_thief(attempt->actor);
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_reload(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    BehaviourStatus status = attempt_lasts(attempt, attempt->deed->number - 1);
    if (attempt->ticks == 0)
        stealth_say(attempt->actor, LINE_RELOAD);
    if (status == BEHAVIOUR_SUCCESS)
        guard->arms.arrows = guard_traits(guard)->quiver;
    return status;
}

BehaviourStatus stealth_do_take_cover(Attempt *attempt) {
    if (!is_hostile(attempt))
        return BEHAVIOUR_FAILURE;
    stealth_take_refuge(attempt->actor, min_int(attempt->deed->number, FARTHEST_REFUGE));
    attempt_recalls(attempt, FACT_REFUGE);
    return BEHAVIOUR_RUNNING;
}

BehaviourStatus stealth_do_run_away(Attempt *attempt) {
    if (is_hostile(attempt) && attempt->ticks == 0 && has_breath(attempt, 1))
        stealth_shout(attempt->actor, SHOUT_LOUDNESS);
    return stealth_do_take_cover(attempt);
}

BehaviourStatus stealth_do_shout(Attempt *attempt) {
    if (is_hostile(attempt) && has_breath(attempt, TURNS_BETWEEN_SHOUTS))
        stealth_shout(attempt->actor, SHOUT_LOUDNESS);
    return BEHAVIOUR_RUNNING;
}

BehaviourStatus stealth_do_call(Attempt *attempt) {
    if (!is_hostile(attempt))
        return BEHAVIOUR_FAILURE;
    if (!has_breath(attempt, 1))
        return BEHAVIOUR_RUNNING;
    stealth_say(attempt->actor, LINE_HELP);
    stealth_shout(attempt->actor, ALARM_LOUDNESS);
    attempt->actor.guard->alarm_raised = true;
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_squeak(Attempt *attempt) {
    StealthState *game = attempt->actor.game;
    Guard *guard = attempt->actor.guard;
    bool startled = guard_knows(guard, FACT_THIEF);
    bool squeaks = startled ? has_breath(attempt, TURNS_BETWEEN_SQUEAKS)
                            : !game->imagined && has_breath(attempt, 1) &&
                                  random_below(&game->now->random, attempt->deed->number) == 0;
    if (!squeaks)
        return BEHAVIOUR_RUNNING;
    game->heist->thief.heard |= startled;
    guard->voice.shouted_turn = game->heist->turn;
    stealth_say(attempt->actor, LINE_SQUEAK);
    stealth_make_noise(game, guard->at, NOISE_SQUEAK);
    return BEHAVIOUR_RUNNING;
}
