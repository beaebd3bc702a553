#include "stealth/agents/deeds/rounds.h"

#include "stealth/agents/hunt.h"
#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"

enum { GLANCE_TURNS = 2, STARE_TURNS_PER_INTEREST = 3, PATROL_PAUSE = 2 };

// If there is no way there, he makes do with where he is.
static BehaviourStatus walk_to_mark(Attempt *attempt, int pace) {
    BehaviourStatus status = stealth_walk(attempt->actor, attempt->mark, pace);
    return status == BEHAVIOUR_RUNNING ? BEHAVIOUR_RUNNING : BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_walk_round(Attempt *attempt) {
    const Guard *guard = attempt->actor.guard;
    attempt->mark = guard_patrol(attempt->actor.game, guard)->waypoints[guard->legs.waypoint];
    return walk_to_mark(attempt, guard_traits(guard)->stroll);
}

static BehaviourStatus stand_at_waypoint(Actor actor, bool has_waited) {
    const Patrol *patrol = guard_patrol(actor.game, actor.guard);
    if (patrol->facing != NO_DIRECTION)
        actor.guard->facing = patrol->facing;
    if (!has_waited)
        return BEHAVIOUR_RUNNING;
    actor.guard->legs.waypoint = (actor.guard->legs.waypoint + 1) % patrol->waypoint_count;
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_pause(Attempt *attempt) {
    return stand_at_waypoint(attempt->actor, attempt->ticks >= attempt->deed->number);
}

BehaviourStatus stealth_do_patrol(Attempt *attempt) {
    Legs *legs = &attempt->actor.guard->legs;
    if (attempt->ticks == 0)
        legs->paused = 0;
    if (legs->paused == 0 && stealth_do_walk_round(attempt) == BEHAVIOUR_RUNNING)
        return BEHAVIOUR_RUNNING;
    attempt->mark = attempt->actor.guard->at;
    if (stand_at_waypoint(attempt->actor, legs->paused++ >= PATROL_PAUSE) == BEHAVIOUR_SUCCESS)
        legs->paused = 0;
    return BEHAVIOUR_RUNNING;
}

BehaviourStatus stealth_do_sweep(Attempt *attempt) {
    StealthState *game = attempt->actor.game;
    Guard *guard = attempt->actor.guard;
    attempt->mark = guard_patrol(game, guard)->waypoints[0];
    if (walk_to_mark(attempt, guard_traits(guard)->stroll) != BEHAVIOUR_RUNNING)
        guard->facing = stealth_sweep_facing(game, guard, game->heist->turn);
    return BEHAVIOUR_RUNNING;
}

BehaviourStatus stealth_do_wait(Attempt *attempt) {
    return attempt_lasts(attempt, attempt->deed->number);
}

// Turning is part of a search, if he is on one.
BehaviourStatus stealth_do_turn(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    if (guard_mood(guard) == HOSTILE)
        attempt->doing = guard_knows(guard, FACT_EXIT) ? DOING_WATCH_EXIT : DOING_SEARCH;
    guard->facing = steering_turn(guard->facing, attempt->deed->number);
    return BEHAVIOUR_SUCCESS;
}

// A move that is blocked is lost, as a pattern never looks.
BehaviourStatus stealth_do_pattern(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    Direction move = attempt->deed->moves[attempt->ticks % attempt->deed->number];
    if (move != NO_DIRECTION) {
        guard->facing = move;
        if (stealth_footing(attempt->actor.game, guard).moves >> move & 1)
            stealth_take_step(attempt->actor, move);
        guard->legs.stride = 0;
    }
    attempt->mark = guard->at;
    return attempt_lasts(attempt, attempt->deed->number - 1);
}

BehaviourStatus stealth_do_say(Attempt *attempt) {
    stealth_utter(attempt->actor,
                  (Utterance){SAID_BY_NODE, attempt->actor.guard->kind, attempt->node}, 0);
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_stare(Attempt *attempt) {
    if (!attempt_recalls(attempt, FACT_THIEF))
        return BEHAVIOUR_FAILURE;
    if (attempt->ticks == 0)
        stealth_say(attempt->actor, LINE_GLIMPSE);
    stealth_face(attempt->actor.guard, attempt->mark);
    return BEHAVIOUR_RUNNING;
}

// He wastes no time on it if he means to go and is facing that way already.
BehaviourStatus stealth_do_face_noise(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    Direction before = guard->facing;
    if (!attempt_recalls(attempt, FACT_NOISE))
        return BEHAVIOUR_FAILURE;
    stealth_face(guard, attempt->mark);
    return attempt_lasts(
        attempt, stealth_interest(guard) == GLANCE_AT_IT ? GLANCE_TURNS : guard->facing != before);
}

BehaviourStatus stealth_do_go_to_noise(Attempt *attempt) {
    const Guard *guard = attempt->actor.guard;
    if (!attempt_recalls(attempt, FACT_NOISE))
        return BEHAVIOUR_FAILURE;
    bool hurries = guard_mood(guard) == HOSTILE || guard->noise == NOISE_STEPS;
    return walk_to_mark(attempt,
                        hurries ? guard_traits(guard)->hurry : guard_traits(guard)->stroll);
}

BehaviourStatus stealth_do_peer(Attempt *attempt) {
    static const int glances[] = {0, -1, 0, 1};
    Guard *guard = attempt->actor.guard;
    if (!guard_knows(guard, FACT_NOISE))
        return BEHAVIOUR_FAILURE;
    guard->facing = steering_turn(guard->facing, glances[attempt->ticks % COUNT_OF(glances)]);
    return attempt_lasts(attempt, stealth_interest(guard) == CHECK_WELL ? 8 : 3);
}

BehaviourStatus stealth_do_shrug(Attempt *attempt) {
    if (!guard_knows(attempt->actor.guard, FACT_NOISE))
        return BEHAVIOUR_FAILURE;
    stealth_dismiss_noise(attempt->actor);
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_listen(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    if (!attempt_recalls(attempt, FACT_NOISE))
        return BEHAVIOUR_FAILURE;
    stealth_face(guard, attempt->mark);
    int age = blackboard_age(&guard->knows, FACT_NOISE, attempt->actor.game->heist->turn);
    return age < (int)stealth_interest(guard) * STARE_TURNS_PER_INTEREST
               ? BEHAVIOUR_RUNNING
               : stealth_do_shrug(attempt);
}

static bool recall_errand(Attempt *attempt) {
    bool is_exit = attempt_recalls(attempt, FACT_EXIT);
    attempt->doing = is_exit ? DOING_WATCH_EXIT : DOING_SEARCH;
    return is_exit || attempt_recalls(attempt, FACT_PEAK);
}

// With nowhere left that the thief could be, he gives up early.
BehaviourStatus stealth_do_pick_spot(Attempt *attempt) {
    if (guard_mood(attempt->actor.guard) != HOSTILE || guard_sees_thief(attempt->actor.guard))
        return BEHAVIOUR_FAILURE;
    if (!recall_errand(attempt))
        stealth_split_search(attempt->actor);
    if (recall_errand(attempt))
        return BEHAVIOUR_RUNNING;
    stealth_give_up(attempt->actor);
    return BEHAVIOUR_FAILURE;
}

BehaviourStatus stealth_do_go_to_spot(Attempt *attempt) {
    Actor actor = attempt->actor;
    if (!recall_errand(attempt))
        return BEHAVIOUR_FAILURE;
    BehaviourStatus status = stealth_walk(actor, attempt->mark, guard_traits(actor.guard)->hurry);
    if (status == BEHAVIOUR_RUNNING)
        return status;
    if (attempt->doing == DOING_SEARCH) {
        if (status == BEHAVIOUR_SUCCESS)
            actor.guard->touching = tile_of(actor.game->house.size, attempt->mark);
        stealth_rule_out_peak(actor);
    }
    return BEHAVIOUR_SUCCESS;
}
