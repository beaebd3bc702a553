#include "stealth/agents/deeds/chores.h"

#include "stealth/agents/fixtures.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"

enum { BELL_RING = 8 };

// Succeeds once he is there.
static BehaviourStatus go_to(Attempt *attempt, Tile tile, int pace) {
    if (tile == NO_TILE)
        return BEHAVIOUR_FAILURE;
    attempt->mark = point_of(attempt->actor.game->house.size, tile);
    return stealth_walk(attempt->actor, attempt->mark, pace);
}

static Tile known_place(const Guard *guard, Fact fact) {
    return guard_knows(guard, fact) ? guard->knows.values[fact] : NO_TILE;
}

// Word that a thing has been put right reaches everyone.
static void close_the_matter(StealthState *game, Fact fact, Tile tile) {
    for (Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (known_place(guard, fact) == tile)
            guard_forget(guard, fact);
}

BehaviourStatus stealth_do_ring_bell(Attempt *attempt) {
    Actor actor = attempt->actor;
    StealthState *game = actor.game;
    if (guard_mood(actor.guard) != HOSTILE)
        return BEHAVIOUR_FAILURE;
    BehaviourStatus status =
        go_to(attempt, stealth_nearest_fixture(actor, BELL), guard_traits(actor.guard)->hurry);
    if (status != BEHAVIOUR_SUCCESS)
        return status;
    if (actor.guard->voice.shouted_turn == game->heist->turn)
        return BEHAVIOUR_RUNNING;
    actor.guard->voice.shouted_turn = game->heist->turn;
    game->heist->alarms++;
    stealth_show(game, (Happening){HAPPENED_ALARM, attempt->mark, .value = BELL_RING});
    for (Guard *hearer = game->guards; hearer < game->guards + game->guard_count; hearer++)
        if (guard_is_active(hearer) && !guard_traits(hearer)->vermin) {
            stealth_hear_call(actor.guard, (Actor){game, hearer});
            hearer->alarm_raised = true;
        }
    actor.guard->alarm_raised = true;
    return BEHAVIOUR_SUCCESS;
}

static BehaviourStatus arm_at(Attempt *attempt, Tile tile) {
    Guard *guard = attempt->actor.guard;
    BehaviourStatus status = go_to(attempt, tile, guard_traits(guard)->hurry);
    guard->armed |= status == BEHAVIOUR_SUCCESS;
    return status;
}

BehaviourStatus stealth_do_fetch_weapon(Attempt *attempt) {
    return arm_at(attempt, stealth_nearest_fixture(attempt->actor, RACK));
}

BehaviourStatus stealth_do_take_weapon(Attempt *attempt) {
    return arm_at(attempt, known_place(attempt->actor.guard, FACT_BODY));
}

// Nobody can get up while the thief stands over him.
BehaviourStatus stealth_do_rouse(Attempt *attempt) {
    StealthState *game = attempt->actor.game;
    const Thief *thief = &game->heist->thief;
    Tile tile = known_place(attempt->actor.guard, FACT_BODY);
    BehaviourStatus status = go_to(attempt, tile, guard_traits(attempt->actor.guard)->hurry);
    if (status != BEHAVIOUR_SUCCESS)
        return status;
    stealth_face(attempt->actor.guard, attempt->mark);
    if (!thief->offstage && point_equal(thief->at, attempt->mark))
        return BEHAVIOUR_RUNNING;
    Guard *body = stealth_guard_at(game, attempt->mark);
    close_the_matter(game, FACT_BODY, tile);
    if (!body || body->health > 0)
        return BEHAVIOUR_FAILURE;
    body->health = guard_traits(body)->health;
    body->reeling = 1;
    body->doing = DOING_REEL;
    body->found = false;
    game->heist->map_version++;
    stealth_mark_obstacles(game);
    stealth_say((Actor){game, body}, LINE_ROUSED);
    return BEHAVIOUR_SUCCESS;
}

BehaviourStatus stealth_do_take_flame(Attempt *attempt) {
    Guard *guard = attempt->actor.guard;
    BehaviourStatus status =
        go_to(attempt, stealth_nearest_flame(attempt->actor), guard_traits(guard)->stroll);
    guard->has_flame |= status == BEHAVIOUR_SUCCESS;
    return status;
}

BehaviourStatus stealth_do_strike_flint(Attempt *attempt) {
    BehaviourStatus status = attempt_lasts(attempt, attempt->deed->number - 1);
    attempt->actor.guard->has_flame |= status == BEHAVIOUR_SUCCESS;
    return status;
}

BehaviourStatus stealth_do_relight(Attempt *attempt) {
    StealthState *game = attempt->actor.game;
    Guard *guard = attempt->actor.guard;
    Tile tile = guard->has_flame ? known_place(guard, FACT_DARK_LAMP) : NO_TILE;
    BehaviourStatus status = go_to(attempt, tile, guard_traits(guard)->stroll);
    if (status != BEHAVIOUR_SUCCESS)
        return status;
    guard->has_flame = false;
    game->lamp_broken[tile_list_find(game->house.lamps, tile)] = false;
    close_the_matter(game, FACT_DARK_LAMP, tile);
    stealth_mend_caches(game);
    return BEHAVIOUR_SUCCESS;
}
