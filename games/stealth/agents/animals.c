#include "stealth/agents/animals.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"
#include "stealth/agents/watchman.h"

enum { PACK_RADIUS = 12, LEAD_TILES = 4, FLANK_TILES = 3, ERROR_PERCENT = 40, DETOUR_TURNS = 4 };
enum { FLOCK_RADIUS = 5, MOST_FLOCKMATES = 6, FRIGHT_TURNS = 3, SQUEAK_ODDS = 120 };

static PackRole role_in_pack(const StealthState *game, const Guard *dog) {
    static const PackRole by_seniority[] = {ROLE_CHASE, ROLE_HEAD_OFF, ROLE_FLANK, ROLE_ERRATIC};
    int seniors = 0;
    for (const Guard *other = game->guards; other < dog; other++)
        seniors += guard_traits(other)->mind == MIND_PACK && guard_is_active(other) &&
                   guard_mood(other) == HOSTILE &&
                   point_chebyshev(other->at, dog->at) <= PACK_RADIUS;
    return by_seniority[seniors % COUNT_OF(by_seniority)];
}

// As far in that direction as the floor goes.
static Point reach_out(const Grid *grid, Point from, Direction direction, int tiles) {
    while (tiles-- > 0 && grid_can_step(grid, tile_of(grid->size, from), direction))
        from = point_step(from, direction);
    return from;
}

static bool is_close(const Guard *dog, Point thief) {
    return point_chebyshev(dog->at, thief) <= 2;
}

// Whatever its role, a dog that is close goes straight in.
static Point choose_aim(const StealthState *game, const Guard *dog, Point thief) {
    const Grid *grid = guard_grid(game, dog);
    Direction heading = dog->knows.values[FACT_HEADING];
    if (heading == NO_DIRECTION || is_close(dog, thief))
        return thief;
    if (dog->mind.steering.role == ROLE_HEAD_OFF)
        return reach_out(grid, thief, heading, LEAD_TILES);
    if (dog->mind.steering.role != ROLE_FLANK)
        return thief;
    Point left = reach_out(grid, thief, steering_turn(heading, -2), FLANK_TILES);
    Point right = reach_out(grid, thief, steering_turn(heading, 2), FLANK_TILES);
    return point_distance_squared(dog->at, left) <= point_distance_squared(dog->at, right) ? left
                                                                                           : right;
}

static Urge urge_of(const Guard *dog, Point thief) {
    const SteeringMind *mind = &dog->mind.steering;
    if (mind->role == ROLE_CHASE || mind->role == ROLE_ERRATIC)
        return mind->role == ROLE_CHASE ? URGE_LEAD : URGE_ERRATIC;
    if (point_equal(mind->aim, thief))
        return is_close(dog, thief) ? URGE_POUNCE : URGE_NO_ANGLE;
    return mind->role == ROLE_HEAD_OFF ? URGE_HEAD_OFF : URGE_FLANK;
}

static void steer_at(Actor actor, Point thief) {
    Guard *dog = actor.guard;
    SteeringMind *mind = &dog->mind.steering;
    stealth_gain_stride(dog, guard_traits(dog)->hurry);
    while (stealth_has_stride(dog) && !stealth_is_beside(actor.game, dog->at, thief)) {
        Footing footing = stealth_footing(actor.game, dog);
        if (point_equal(dog->at, mind->aim))
            mind->aim = thief;
        Direction step = mind->role == ROLE_ERRATIC
                             ? steering_chase_erratically(footing, mind->aim, ERROR_PERCENT,
                                                          &actor.game->now->random)
                             : steering_chase(footing, mind->aim);
        steering_log_add(actor.game->steering_log, dog,
                         (Steer){urge_of(dog, thief), footing, mind->aim, step});
        if (step == NO_DIRECTION) {
            mind->detour = DETOUR_TURNS;
            return;
        }
        stealth_take_step(actor, step);
    }
}

void stealth_run_dog(Actor actor) {
    Guard *dog = actor.guard;
    SteeringMind *mind = &dog->mind.steering;
    if (!guard_faces_foe(dog)) {
        stealth_run_tree(actor);
        return;
    }
    behaviour_tree_interrupt(&dog->tree);
    stealth_keep_calling(actor);
    Point thief = guard_recall(actor.game, dog, FACT_THIEF);
    dog->doing = DOING_CHASE;
    mind->role = role_in_pack(actor.game, dog);
    mind->aim = choose_aim(actor.game, dog, thief);
    mind->detour = max_int(mind->detour - 1, 0);
    if (mind->detour > 0)
        stealth_walk(actor, thief, guard_traits(dog)->hurry);
    else
        steer_at(actor, thief);
    stealth_face(dog, thief);
    stealth_strike_if_ready(actor);
}

static void squeak(Actor actor) {
    actor.guard->voice.shouted_turn = actor.game->heist->turn;
    stealth_say(actor, LINE_SQUEAK);
    stealth_make_noise(actor.game, actor.guard->at, NOISE_SQUEAK);
}

static void flee(Actor actor) {
    Guard *rat = actor.guard;
    rat->doing = DOING_FLEE;
    stealth_gain_stride(rat, guard_traits(rat)->hurry);
    while (stealth_has_stride(rat)) {
        Footing footing = stealth_footing(actor.game, rat);
        Direction step = steering_evade(footing, rat->mind.steering.aim);
        steering_log_add(actor.game->steering_log, rat,
                         (Steer){URGE_EVADE, footing, rat->mind.steering.aim, step});
        if (step == NO_DIRECTION || !stealth_take_step(actor, step))
            return;
    }
}

static int list_flockmates(const StealthState *game, const Guard *rat, Flockmate *mates) {
    int count = 0;
    for (const Guard *other = game->guards; other < game->guards + game->guard_count; other++)
        if (other != rat && guard_traits(other)->vermin && guard_is_active(other) &&
            count < MOST_FLOCKMATES &&
            senses_near(&game->house.scenery.sight, rat->at, other->at, FLOCK_RADIUS))
            mates[count++] = (Flockmate){other->at, other->facing};
    return count;
}

// The flock drifts from waypoint to waypoint; a rat that cannot see the next finds its way by A*.
static void flock(Actor actor) {
    StealthState *game = actor.game;
    Guard *rat = actor.guard;
    SteeringMind *mind = &rat->mind.steering;
    const Patrol *patrol = guard_patrol(game, rat);
    rat->doing = DOING_FLOCK;
    if (point_chebyshev(rat->at, patrol->waypoints[rat->legs.waypoint]) <= 1 ||
        !stealth_connects(&game->house, true, rat->at, patrol->waypoints[rat->legs.waypoint]))
        rat->legs.waypoint = (rat->legs.waypoint + 1) % patrol->waypoint_count;
    mind->aim = patrol->waypoints[rat->legs.waypoint];
    mind->detour = max_int(mind->detour - 1, 0);
    if (mind->detour > 0 || !sight_reaches(&game->house.scenery.sight, rat->at, mind->aim)) {
        stealth_walk(actor, mind->aim, guard_traits(rat)->stroll);
        return;
    }
    Flockmate mates[MOST_FLOCKMATES];
    int count = list_flockmates(game, rat, mates);
    Footing footing = stealth_footing(game, rat);
    Pulls pulls = steering_flock_pulls(rat->at, mates, count, mind->aim);
    Direction step = steering_flock(footing, &pulls);
    steering_log_add(game->steering_log, rat, (Steer){URGE_FLOCK, footing, mind->aim, step, pulls});
    stealth_gain_stride(rat, guard_traits(rat)->stroll);
    if (step == NO_DIRECTION)
        mind->detour = DETOUR_TURNS;
    else if (stealth_has_stride(rat))
        stealth_take_step(actor, step);
}

// A rat squeaks when the thief startles it, and now and then for no reason.
void stealth_run_rat(Actor actor) {
    StealthState *game = actor.game;
    Guard *rat = actor.guard;
    SteeringMind *mind = &rat->mind.steering;
    int turn = game->heist->turn;
    if (guard_knows(rat, FACT_THIEF)) {
        mind->aim = guard_recall(game, rat, FACT_THIEF);
        mind->startled_turn = turn;
        if (turn - rat->voice.shouted_turn > FRIGHT_TURNS) {
            game->heist->thief.heard = true;
            squeak(actor);
        }
    } else if (!game->imagined && random_below(&game->now->random, SQUEAK_ODDS) == 0) {
        squeak(actor);
    }
    if (turn - mind->startled_turn < FRIGHT_TURNS)
        flee(actor);
    else
        flock(actor);
}
