#include "stealth/agents/deeds/steering.h"

#include "stealth/agents/walking.h"

enum { DETOUR_TURNS = 4, POUNCE_TILES = 2, FLOCK_RADIUS = 5, MOST_FLOCKMATES = 6 };

// The dice may spoil the step that he meant. False if he can go no further this turn.
static bool take_step(Attempt *attempt, Steer steer) {
    Actor actor = attempt->actor;
    Thought *thought = stealth_thought_of(actor);
    Direction meant = steer.step;
    steer.step =
        steering_err(steer.footing, meant, attempt->deed->error_percent, &actor.game->now->random);
    steer.erred = steer.step != meant;
    if (thought && thought->steer_count < MOST_STEERS)
        thought->steers[thought->steer_count++] = steer;
    if (steer.step == NO_DIRECTION && steer.urge != URGE_EVADE && !attempt->deed->onward)
        actor.guard->steering.detour = DETOUR_TURNS;
    return steer.step != NO_DIRECTION && stealth_has_stride(actor.guard) &&
           stealth_take_step(actor, steer.step);
}

// A runner in a maze may aim into a wall. Anyone else aims as far as the floor goes.
static Point reach_out(const Attempt *attempt, Point from, Direction direction) {
    const Grid *grid = guard_grid(attempt->actor.game, attempt->actor.guard);
    for (int tiles = 0; tiles < attempt->deed->number; tiles++)
        if (attempt->deed->onward ? size_contains(grid->size, point_step(from, direction))
                                  : grid_can_step(grid, tile_of(grid->size, from), direction))
            from = point_step(from, direction);
    return from;
}

static Point nearer_flank(const Attempt *attempt, Point thief, Direction heading) {
    Point at = attempt->actor.guard->at;
    Point left = reach_out(attempt, thief, steering_turn(heading, -2));
    Point right = reach_out(attempt, thief, steering_turn(heading, 2));
    return point_distance_squared(at, left) <= point_distance_squared(at, right) ? left : right;
}

static Point opposite_partner(Actor actor, Point pivot) {
    const StealthState *game = actor.game;
    Size size = game->house.size;
    for (const Guard *other = game->guards; other < game->guards + game->guard_count; other++)
        if (other != actor.guard && other->health > 0 && !guard_is_unknown(other))
            return (Point){clamp_int(2 * pivot.x - other->at.x, 0, size.width - 1),
                           clamp_int(2 * pivot.y - other->at.y, 0, size.height - 1)};
    return pivot;
}

// Whatever his rule, one who is close and sees the thief goes straight in.
static Steer choose_aim(const Attempt *attempt, Point thief) {
    const Guard *guard = attempt->actor.guard;
    const Deed *deed = attempt->deed;
    Point post = guard_patrol(attempt->actor.game, guard)->waypoints[0];
    Direction heading =
        guard_knows(guard, FACT_HEADING) ? guard->knows.values[FACT_HEADING] : NO_DIRECTION;
    if (deed->target == TARGET_POST)
        return (Steer){URGE_POST, .aim = post};
    if (deed->target == TARGET_SHY)
        return point_distance_squared(guard->at, thief) > deed->number * deed->number
                   ? (Steer){URGE_BOLD, .aim = thief}
                   : (Steer){URGE_SHY, .aim = post};
    if (deed->target == TARGET_THIEF)
        return (Steer){URGE_STRAIGHT, .aim = thief};
    if (guard_knows(guard, FACT_THIEF) && point_chebyshev(guard->at, thief) <= POUNCE_TILES)
        return (Steer){URGE_POUNCE, .aim = thief};
    Point ahead = heading == NO_DIRECTION ? thief : reach_out(attempt, thief, heading);
    if (deed->target == TARGET_PINCER)
        return (Steer){URGE_PINCER, .aim = opposite_partner(attempt->actor, ahead)};
    Point aim = deed->target == TARGET_AHEAD || heading == NO_DIRECTION
                    ? ahead
                    : nearer_flank(attempt, thief, heading);
    return (Steer){point_equal(aim, thief)        ? URGE_NO_ANGLE
                   : deed->target == TARGET_AHEAD ? URGE_HEAD_OFF
                                                  : URGE_FLANK,
                   .aim = aim};
}

static bool has_caught_up(Actor actor) {
    return guard_knows(actor.guard, FACT_THIEF) &&
           stealth_is_beside(actor.game, actor.guard->at,
                             guard_recall(actor.game, actor.guard, FACT_THIEF));
}

static void run_at(Attempt *attempt, Steer steer, Point thief) {
    Actor actor = attempt->actor;
    Guard *guard = actor.guard;
    bool is_homing = steer.urge == URGE_POST || steer.urge == URGE_SHY;
    stealth_gain_stride(guard, guard_traits(guard)->hurry);
    while (stealth_has_stride(guard) && (is_homing || !has_caught_up(actor))) {
        steer.footing = stealth_footing(actor.game, guard);
        if (attempt->deed->onward) {
            steer.footing = steering_onward(steer.footing, guard->facing);
            steer.step = steering_press_on(steer.footing, steer.aim);
        } else if (point_equal(guard->at, steer.aim) && is_homing) {
            return;
        } else {
            if (point_equal(guard->at, steer.aim))
                steer = (Steer){URGE_NO_ANGLE, steer.footing, thief};
            steer.step = steering_chase(steer.footing, steer.aim);
        }
        if (!take_step(attempt, steer))
            return;
    }
}

static bool is_on_detour(Guard *guard) {
    guard->steering.detour = max_int(guard->steering.detour - 1, 0);
    return guard->steering.detour > 0;
}

static BehaviourStatus pursue(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    bool has_quarry = attempt_recalls(attempt, FACT_THIEF) ||
                      attempt_recalls(attempt, FACT_SCENT) ||
                      attempt_recalls(attempt, FACT_LAST_SEEN);
    if (attempt->deed->target == TARGET_POST)
        attempt->doing = DOING_PATROL;
    else if (!has_quarry)
        return BEHAVIOUR_FAILURE;
    Point thief = attempt->mark;
    Steer steer = choose_aim(attempt, thief);
    bool is_homing = steer.urge == URGE_POST || steer.urge == URGE_SHY;
    guard->steering.aim = steer.aim;
    guard->steering.aimed_turn = attempt->actor.game->heist->turn;
    if (is_on_detour(guard)) {
        attempt->mark = is_homing ? steer.aim : thief;
        stealth_walk(attempt->actor, attempt->mark, guard_traits(guard)->hurry);
    } else {
        attempt->mark = steer.aim;
        run_at(attempt, steer, thief);
    }
    if (guard_knows(guard, FACT_THIEF) && !attempt->deed->onward && !is_homing)
        stealth_face(guard, thief);
    return BEHAVIOUR_RUNNING;
}

static BehaviourStatus evade(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    if (stealth_turns_since(attempt->actor.game, guard->steering.fright_turn) == FAR)
        return BEHAVIOUR_FAILURE;
    attempt->doing = DOING_FLEE;
    attempt->mark = guard->steering.threat;
    stealth_gain_stride(guard, guard_traits(guard)->hurry);
    for (bool goes_on = true; goes_on && stealth_has_stride(guard);) {
        Footing footing = stealth_footing(attempt->actor.game, guard);
        goes_on = take_step(attempt, (Steer){URGE_EVADE, footing, attempt->mark,
                                             steering_evade(footing, attempt->mark)});
    }
    return BEHAVIOUR_RUNNING;
}

static int list_flockmates(const StealthState *game, const Guard *guard, Flockmate *mates) {
    int count = 0;
    for (const Guard *other = game->guards; other < game->guards + game->guard_count; other++)
        if (other != guard && other->kind == guard->kind && guard_is_active(other) &&
            count < MOST_FLOCKMATES &&
            senses_near(&game->house.scenery.sight, guard->at, other->at, FLOCK_RADIUS))
            mates[count++] = (Flockmate){other->at, other->facing};
    return count;
}

// The flock drifts from waypoint to waypoint; one who cannot see the next finds his way by A*.
static BehaviourStatus flock(Attempt *attempt) {
    StealthState *game = attempt->actor.game;
    Guard *guard = attempt->actor.guard;
    const Patrol *patrol = guard_patrol(game, guard);
    const GuardTraits *traits = guard_traits(guard);
    Point stop = patrol->waypoints[guard->legs.waypoint];
    if (point_chebyshev(guard->at, stop) <= 1 ||
        !stealth_connects(&game->house, traits->animal, guard->at, stop))
        guard->legs.waypoint = (guard->legs.waypoint + 1) % patrol->waypoint_count;
    attempt->mark = stop = patrol->waypoints[guard->legs.waypoint];
    attempt->doing = DOING_FLOCK;
    if (is_on_detour(guard) || !sight_reaches(&game->house.scenery.sight, guard->at, stop)) {
        stealth_walk(attempt->actor, stop, traits->stroll);
        return BEHAVIOUR_RUNNING;
    }
    Flockmate mates[MOST_FLOCKMATES];
    int count = list_flockmates(game, guard, mates);
    Steer steer = {URGE_FLOCK, stealth_footing(game, guard), stop,
                   .pulls = steering_flock_pulls(guard->at, mates, count, stop)};
    steer.step = steering_flock(steer.footing, &steer.pulls);
    stealth_gain_stride(guard, min_int(traits->stroll, STRAIGHT_STRIDE));
    take_step(attempt, steer);
    return BEHAVIOUR_RUNNING;
}

BehaviourStatus stealth_do_steer(Attempt *attempt) {
    switch (attempt->deed->target) {
    case TARGET_AWAY: return evade(attempt);
    case TARGET_FLOCK: return flock(attempt);
    default: return pursue(attempt);
    }
}
