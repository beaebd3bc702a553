#include "stealth/rules/commands.h"

#include <string.h>

#include "stealth/agents/combat.h"
#include "stealth/agents/fixtures.h"
#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/walking.h"
#include "stealth/rules/score.h"

enum { LOOT_FORM = 15 };

const char *stealth_check_move(const StealthState *game, Direction direction) {
    Point next = point_step(game->heist->thief.at, direction);
    if (!grid_is_open(&game->house.floor, next))
        return stealth_tile(game, next) == LOW_COVER ? "Low cover is for crouching behind."
                                                     : "A wall is in the way.";
    const Guard *guard = stealth_guard_at(game, next);
    if (!guard || guard->health <= 0 || guard_traits(guard)->vermin)
        return NULL;
    return stealth_check_knockout(game, game->heist->thief.at, next)
               ? "A guard is in the way."
               : "A guard is in the way. Press e to knock him out.";
}

const char *stealth_check_throw(const StealthState *game, Point from, Point target) {
    if (game->heist->thief.stones == 0)
        return "You have no stones left.";
    if (!grid_is_open(&game->house.floor, target) || point_equal(from, target))
        return "Aim at the floor, a lamp or a guard.";
    if (point_distance_squared(from, target) > THROW_RANGE * THROW_RANGE)
        return "That is too far to throw.";
    return sight_reaches(&game->house.scenery.sight, from, target) ? NULL
                                                                   : "You have no clear throw.";
}

const char *stealth_check_knockout(const StealthState *game, Point from, Point target) {
    const Guard *guard =
        size_contains(game->house.size, target) ? stealth_guard_at(game, target) : NULL;
    if (!guard || guard->health <= 0 || !stealth_is_beside(game, from, target))
        return "There is nobody beside you to knock out.";
    if (guard_traits(guard)->animal)
        return "An animal cannot be taken by surprise.";
    if (guard_mood(guard) == HOSTILE || guard_sees_thief(guard))
        return "He is on his guard.";
    return stealth_is_behind(guard, from) ? NULL : "You must be behind him.";
}

static void arrive(StealthState *game) {
    Heist *heist = game->heist;
    Tile tile = tile_of(game->house.size, heist->thief.at);
    int loot = tile_list_find(game->house.loot, tile);
    if (loot >= 0 && !game->loot_taken[loot]) {
        game->loot_taken[loot] = true;
        heist->thief.loot++;
        stealth_show(game, (Happening){HAPPENED_THEFT, heist->thief.at, .value = LOOT_SCORE});
        memset(game->trodden, 0, stealth_trodden_bytes(game));
        stealth_change_form(game, LOOT_FORM);
    }
    stealth_spoil_fixture(game, heist->thief.at);
    if (!(game->trodden[tile / 8] >> tile % 8 & 1))
        heist->progress_turn = heist->turn;
    game->trodden[tile / 8] |= (uint8_t)(1 << tile % 8);
    if (stealth_tile(game, heist->thief.at) == EXIT && stealth_has_all_loot(game))
        game->now->outcome = OUTCOME_WON;
}

// A rat in the way darts between his feet.
static void move(StealthState *game, Direction direction) {
    Thief *thief = &game->heist->thief;
    Point next = point_step(thief->at, direction);
    Guard *rat = stealth_guard_at(game, next);
    if (rat && rat->health > 0)
        stealth_trade_places(game, rat, thief->at);
    thief->at = next;
    thief->heading = direction;
    thief->ran = thief->running;
    if (thief->running)
        thief->heard = stealth_make_noise(game, next, NOISE_STEPS);
    arrive(game);
}

static void throw_stone(StealthState *game, Point target) {
    Heist *heist = game->heist;
    heist->thief.stones--;
    stealth_show(game, (Happening){HAPPENED_THROW, target, heist->thief.at});
    Guard *guard = stealth_guard_at(game, target);
    if (guard && guard->health > 0) {
        stealth_hit_with_stone((Actor){game, guard}, heist->thief.at);
        return;
    }
    stealth_spoil_fixture(game, target);
    int lamp = tile_list_find(game->house.lamps, tile_of(game->house.size, target));
    if (lamp >= 0) {
        game->lamp_broken[lamp] = true;
        stealth_mend_caches(game);
    }
    stealth_make_noise(game, target, NOISE_STONE);
}

static const char *check(const StealthState *game, Command command) {
    const Thief *thief = &game->heist->thief;
    if (game->now->outcome != OUTCOME_PLAYING)
        return "The game is over.";
    if (command.action == ACT_GAIT)
        return NULL;
    if (thief->acted)
        return "It is the guards' turn.";
    switch (command.action) {
    case ACT_STEP: return stealth_check_move(game, command.value);
    case ACT_THROW: return stealth_check_throw(game, thief->at, command.at);
    default: return stealth_check_knockout(game, thief->at, command.at);
    }
}

const char *stealth_act(StealthState *game, Command command) {
    const char *refusal = check(game, command);
    if (refusal)
        return refusal;
    Thief *thief = &game->heist->thief;
    if (command.action == ACT_GAIT) {
        thief->running = command.value;
        return NULL;
    }
    thief->heard = false;
    thief->acted = true;
    if (command.action == ACT_STEP)
        move(game, command.value);
    else if (command.action == ACT_THROW)
        throw_stone(game, command.at);
    else
        stealth_lay_out((Actor){game, stealth_guard_at(game, command.at)});
    stealth_keep_score(game);
    return NULL;
}

const char *stealth_apply(World *world, Command command) {
    return stealth_act(world->self, command);
}
