#include "stealth/agents/walking.h"

enum { TURNS_BEFORE_SQUEEZING = 2, TURNS_BEFORE_RELIEVING = 8 };

void stealth_face(Guard *guard, Point target) {
    if (!point_equal(guard->at, target))
        guard->facing = steering_face(guard->at, target);
}

bool stealth_is_beside(const StealthState *game, Point from, Point to) {
    const Grid *floor = &game->house.floor;
    return point_chebyshev(from, to) == 1 &&
           grid_can_step(floor, tile_of(floor->size, from), direction_between(from, to));
}

void stealth_trade_places(StealthState *game, Guard *guard, Point to) {
    Guard *other = stealth_guard_at(game, to);
    uint16_t *here = &game->occupant[tile_of(game->house.size, guard->at)];
    uint16_t *there = &game->occupant[tile_of(game->house.size, to)], mover = *here;
    *here = *there;
    *there = mover;
    if (other)
        other->at = guard->at;
    guard->at = to;
    if (other && other->found) {
        game->heist->map_version++;
        stealth_mark_obstacles(game);
    }
}

// A step is taken once half of it is paid for, and the rest is owed.
void stealth_gain_stride(Guard *guard, int pace) {
    guard->legs.stride = min_int(guard->legs.stride, STRAIGHT_STRIDE / 2 - 1) + pace;
}

bool stealth_has_stride(const Guard *guard) {
    return guard->legs.stride >= STRAIGHT_STRIDE / 2;
}

static bool knows_thief_is_at(const StealthState *game, const Guard *guard, Point at) {
    return guard_knows(guard, FACT_THIEF) && point_equal(guard_recall(game, guard, FACT_THIEF), at);
}

Footing stealth_footing(const StealthState *game, const Guard *guard) {
    Footing footing = {guard->at, 0};
    for (int way = 0; way < EIGHT_WAYS; way++) {
        Point next = point_step(guard->at, way);
        if (grid_can_step(guard_grid(game, guard), tile_of(game->house.size, guard->at), way) &&
            !stealth_guard_at(game, next) && !knows_thief_is_at(game, guard, next) &&
            stealth_tile(game, next) != HIDEOUT)
            footing.moves |= 1U << way;
    }
    return footing;
}

bool stealth_take_step(Actor actor, Direction direction) {
    const Thief *thief = &actor.game->heist->thief;
    Guard *guard = actor.guard;
    Point next = point_step(guard->at, direction);
    guard->facing = direction;
    if (!thief->offstage && point_equal(next, thief->at)) {
        guard->touching = tile_of(actor.game->house.size, next);
        return false;
    }
    stealth_trade_places(actor.game, guard, next);
    guard->legs.stride -= direction_is_diagonal(direction) ? DIAGONAL_STRIDE : STRAIGHT_STRIDE;
    guard->legs.held_up = 0;
    return true;
}

static bool is_at_grips(const StealthState *game, const Guard *guard) {
    return guard_faces_foe(guard) &&
           stealth_is_beside(game, guard->at, guard_recall(game, guard, FACT_THIEF));
}

// Everyone gives way in the end, though one who is at grips with the thief is left to it longer.
static int turns_to_wait_for(const StealthState *game, const Guard *other) {
    if (!guard_bars_the_way(other))
        return 0;
    return is_at_grips(game, other) ? TURNS_BEFORE_RELIEVING : TURNS_BEFORE_SQUEEZING;
}

// Step round him if there is room, or else wait, and in the end change places.
static void pass(Actor actor, const Guard *other) {
    Guard *guard = actor.guard;
    Size size = actor.game->house.size;
    Follower beyond = guard->legs.follower;
    follower_advance(&beyond, size);
    Point target = follower_has_next(&beyond) ? follower_next(&beyond, size) : other->at;
    Direction aside = steering_chase(stealth_footing(actor.game, guard), target);
    if (aside != NO_DIRECTION &&
        stealth_is_beside(actor.game, point_step(guard->at, aside), target))
        stealth_take_step(actor, aside);
    else if (guard->legs.held_up < turns_to_wait_for(actor.game, other))
        guard->legs.held_up++;
    else if (stealth_take_step(actor, direction_between(guard->at, other->at)))
        guard->legs.follower = beyond;
}

static bool has_arrived(const StealthState *game, const Guard *guard, Point goal) {
    return point_equal(guard->at, goal) ||
           (stealth_is_beside(game, guard->at, goal) &&
            (stealth_guard_at(game, goal) || knows_thief_is_at(game, guard, goal) ||
             stealth_tile(game, goal) == HIDEOUT));
}

// False if he can go no further this turn. He looks along his line, not at his feet.
static bool follow_route(Actor actor) {
    Guard *guard = actor.guard;
    Follower *follower = &guard->legs.follower;
    Size size = actor.game->house.size;
    Point next = follower_next(follower, size), from = guard->at;
    Point corner = point_of(size, follower->corners[follower->leg + 1]);
    const Guard *other = stealth_guard_at(actor.game, next);
    if (other) {
        pass(actor, other);
        return false;
    }
    if (!stealth_take_step(actor, direction_between(from, next)))
        return false;
    follower_advance(follower, size);
    guard->facing = steering_face(from, corner);
    return true;
}

BehaviourStatus stealth_walk(Actor actor, Point goal, int pace) {
    StealthState *game = actor.game;
    Guard *guard = actor.guard;
    Size size = game->house.size;
    Roads roads = {guard_grid(game, guard), game->heist->map_version, game->search, game->route};
    if (has_arrived(game, guard, goal))
        return BEHAVIOUR_SUCCESS;
    if (!stealth_connects(&game->house, guard_traits(guard)->animal, guard->at, goal))
        return BEHAVIOUR_FAILURE;
    guard->legs.walked_turn = game->heist->turn;
    stealth_gain_stride(guard, pace);
    while (!has_arrived(game, guard, goal) &&
           follower_aim(&guard->legs.follower, &roads, tile_of(size, guard->at),
                        tile_of(size, goal)) &&
           stealth_has_stride(guard) && follow_route(actor))
        continue;
    return BEHAVIOUR_RUNNING;
}
