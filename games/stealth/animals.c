// Dogs and rats steer: they pick each step by where it leads, with no plan.
#include "stealth/combat.h"
#include "stealth/guards.h"
#include "stealth/noise.h"
#include "stealth/speech.h"
#include "stealth/walking.h"

enum { PACK_RADIUS = 12, LEAD_TILES = 4, FLANK_TILES = 3, ERROR_PERCENT = 40, DETOUR_TURNS = 4 };
enum { FLOCK_RADIUS = 5, MOST_FLOCKMATES = 6, FRIGHT_TURNS = 3, SQUEAK_ODDS = 120 };

static PackRole role_in_pack(const Stealth *game, const Guard *dog) {
    int seniors = 0;
    for (const Guard *other = game->guards; other < dog; other++)
        seniors += other->kind == DOG && guard_is_active(other) && guard_mood(other) == HOSTILE &&
                   point_chebyshev(other->at, dog->at) <= PACK_RADIUS;
    return (PackRole)(seniors % ROLE_COUNT);
}

// As far in that direction as the floor goes.
static Point reach_out(const Grid *grid, Point from, Direction direction, int tiles) {
    while (tiles-- > 0 && grid_can_step(grid, tile_of(grid->size, from), direction))
        from = point_step(from, direction);
    return from;
}

// Whatever its role, a dog that is close goes straight in.
static Point choose_aim(const Stealth *game, const Guard *dog, Point thief) {
    const Grid *grid = guard_grid(game, dog);
    Direction heading = dog->knows.values[FACT_HEADING];
    if (heading == NO_DIRECTION || point_chebyshev(dog->at, thief) <= 2)
        return thief;
    if (dog->role == ROLE_HEAD_OFF)
        return reach_out(grid, thief, heading, LEAD_TILES);
    if (dog->role != ROLE_FLANK)
        return thief;
    Point left = reach_out(grid, thief, steering_turn(heading, -2), FLANK_TILES);
    Point right = reach_out(grid, thief, steering_turn(heading, 2), FLANK_TILES);
    return point_distance_squared(dog->at, left) <= point_distance_squared(dog->at, right) ? left
                                                                                           : right;
}

static void steer_at(Actor actor, Point thief) {
    Guard *dog = actor.guard;
    stealth_gain_stride(dog, guard_traits(dog)->hurry);
    while (stealth_has_stride(dog) && !stealth_is_beside(actor.game, dog->at, thief)) {
        Footing footing = stealth_footing(actor.game, dog);
        if (point_equal(dog->at, dog->aim))
            dog->aim = thief;
        Direction step = dog->role == ROLE_ERRATIC
                             ? steering_chase_erratically(footing, dog->aim, ERROR_PERCENT,
                                                          &actor.game->now->random)
                             : steering_chase(footing, dog->aim);
        if (step == NO_DIRECTION) {
            dog->detour = DETOUR_TURNS;
            return;
        }
        stealth_take_step(actor, step);
    }
}

void stealth_run_dog(Actor actor) {
    Guard *dog = actor.guard;
    if (!guard_faces_foe(dog)) {
        stealth_run_routine(actor);
        return;
    }
    behaviour_tree_interrupt(&dog->tree);
    stealth_keep_calling(actor);
    Point thief = guard_recall(actor.game, dog, FACT_THIEF);
    dog->doing = DOING_CHASE;
    dog->role = role_in_pack(actor.game, dog);
    dog->aim = choose_aim(actor.game, dog, thief);
    dog->detour = max_int(dog->detour - 1, 0);
    if (dog->detour > 0)
        stealth_walk(actor, thief, guard_traits(dog)->hurry);
    else
        steer_at(actor, thief);
    stealth_face(dog, thief);
    stealth_strike_if_ready(actor);
}

static void squeak(Actor actor) {
    actor.guard->shouted_turn = actor.game->heist->turn;
    stealth_say(actor, LINE_SQUEAK);
    stealth_make_noise(actor.game, actor.guard->at, NOISE_SQUEAK);
}

static void flee(Actor actor) {
    Guard *rat = actor.guard;
    rat->doing = DOING_FLEE;
    stealth_gain_stride(rat, guard_traits(rat)->hurry);
    while (stealth_has_stride(rat)) {
        Direction step = steering_evade(stealth_footing(actor.game, rat), rat->aim);
        if (step == NO_DIRECTION || !stealth_take_step(actor, step))
            return;
    }
}

static int list_flockmates(const Stealth *game, const Guard *rat, Flockmate *mates) {
    int count = 0;
    for (const Guard *other = game->guards; other < game->guards + game->guard_count; other++)
        if (other != rat && other->kind == RAT && guard_is_active(other) &&
            count < MOST_FLOCKMATES &&
            senses_near(&game->house.scenery.sight, rat->at, other->at, FLOCK_RADIUS))
            mates[count++] = (Flockmate){other->at, other->facing};
    return count;
}

// The flock drifts from waypoint to waypoint; a rat that cannot see the next finds its way by A*.
static void flock(Actor actor) {
    Stealth *game = actor.game;
    Guard *rat = actor.guard;
    const Patrol *patrol = guard_patrol(game, rat);
    rat->doing = DOING_FLOCK;
    if (point_chebyshev(rat->at, patrol->waypoints[rat->waypoint]) <= 1 ||
        !stealth_connects(&game->house, true, rat->at, patrol->waypoints[rat->waypoint]))
        rat->waypoint = (rat->waypoint + 1) % patrol->waypoint_count;
    rat->aim = patrol->waypoints[rat->waypoint];
    rat->detour = max_int(rat->detour - 1, 0);
    if (rat->detour > 0 || !sight_reaches(&game->house.scenery.sight, rat->at, rat->aim)) {
        stealth_walk(actor, rat->aim, guard_traits(rat)->stroll);
        return;
    }
    Flockmate mates[MOST_FLOCKMATES];
    int count = list_flockmates(game, rat, mates);
    Direction step = steering_flock(stealth_footing(game, rat), mates, count, rat->aim);
    stealth_gain_stride(rat, guard_traits(rat)->stroll);
    if (step == NO_DIRECTION)
        rat->detour = DETOUR_TURNS;
    else if (stealth_has_stride(rat))
        stealth_take_step(actor, step);
}

// A rat squeaks when the thief startles it, and now and then for no reason.
void stealth_run_rat(Actor actor) {
    Stealth *game = actor.game;
    Guard *rat = actor.guard;
    int turn = game->heist->turn;
    if (guard_knows(rat, FACT_THIEF)) {
        rat->aim = guard_recall(game, rat, FACT_THIEF);
        rat->startled_turn = turn;
        if (turn - rat->shouted_turn > FRIGHT_TURNS) {
            game->heist->thief.heard = true;
            squeak(actor);
        }
    } else if (!game->imagined && random_below(&game->now->random, SQUEAK_ODDS) == 0) {
        squeak(actor);
    }
    if (turn - rat->startled_turn < FRIGHT_TURNS)
        flee(actor);
    else
        flock(actor);
}
