#include "stealth/rules/commands.h"

#include <string.h>

#include "stealth/agents/combat.h"
#include "stealth/agents/fixtures.h"
#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/smoke.h"
#include "stealth/agents/walking.h"
#include "stealth/rules/score.h"

enum { LOOT_FORM = 15 };

static const char aim_elsewhere[] = "Aim at the floor, a lamp or a guard.";

const char *stealth_check_move(const StealthState *game, Direction direction) {
    Point next = point_step(game->heist->thief.at, direction);
    if (!grid_is_open(&game->house.floor, next))
        return stealth_tile(game, next) == LOW_COVER ? "Low cover is for crouching behind."
                                                     : "A wall is in the way.";
    const Guard *guard = stealth_guard_at(game, next);
    if (!guard || !guard_bars_the_way(guard))
        return NULL;
    return stealth_check_knockout(game, game->heist->thief.at, next)
               ? "A guard is in the way."
               : "A guard is in the way. Press e to knock him out.";
}

int stealth_count_missiles(const Thief *thief, int action) {
    switch (action) {
    case ACT_THROW: return thief->stones;
    case ACT_SMOKE: return thief->smoke;
    case ACT_DART: return thief->darts;
    default: return 0;
    }
}

const char *stealth_check_reach(const StealthState *game, Point from, Point target) {
    if (!grid_is_open(&game->house.floor, target))
        return aim_elsewhere;
    if (point_distance_squared(from, target) > THROW_RANGE * THROW_RANGE)
        return "That is too far to throw.";
    return sight_reaches(&game->house.scenery.sight, from, target) ? NULL
                                                                   : "You have no clear throw.";
}

const char *stealth_check_throw(const StealthState *game, Point from, Point target) {
    if (game->heist->thief.stones == 0)
        return "You have no stones left.";
    return point_equal(from, target) ? aim_elsewhere : stealth_check_reach(game, from, target);
}

static const char *check_smoke(const StealthState *game, Point from, Point target) {
    if (game->heist->thief.smoke == 0)
        return "You have no smoke bombs.";
    return stealth_spare_cloud(game) ? stealth_check_reach(game, from, target)
                                     : "Four clouds hang already.";
}

// Reach comes first, so that a refusal never tells who stands out of sight.
static const char *check_dart(const StealthState *game, Point from, Point target) {
    if (game->heist->thief.darts == 0)
        return "You have no darts.";
    const char *refusal = stealth_check_reach(game, from, target);
    if (refusal)
        return refusal;
    const Guard *guard = stealth_guard_at(game, target);
    return guard && guard_bars_the_way(guard) ? NULL : "Aim at a guard who is awake.";
}

const char *stealth_check_missile(const StealthState *game, Point from, Command command) {
    switch (command.action) {
    case ACT_SMOKE: return check_smoke(game, from, command.at);
    case ACT_DART: return check_dart(game, from, command.at);
    default: return stealth_check_throw(game, from, command.at);
    }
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
    return guard->asleep || stealth_is_behind(guard, from) ? NULL : "You must be behind him.";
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

// A rat in the way darts between his feet, and a sleeper is dragged aside.
static void move(StealthState *game, Direction direction) {
    Thief *thief = &game->heist->thief;
    Point next = point_step(thief->at, direction);
    Guard *other = stealth_guard_at(game, next);
    if (other && other->health > 0)
        stealth_trade_places(game, other, thief->at);
    thief->at = next;
    thief->heading = direction;
    thief->ran = thief->running;
    if (thief->running && thief->soft_steps > 0)
        thief->soft_steps--;
    else if (thief->running)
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

static void throw_smoke(StealthState *game, Point target) {
    game->heist->thief.smoke--;
    stealth_show(game, (Happening){HAPPENED_THROW, target, game->heist->thief.at});
    *stealth_spare_cloud(game) =
        (Cloud){target, level_number(game->house.level, STEALTH_SMOKE_TURNS)};
}

static void throw_dart(StealthState *game, Point target) {
    game->heist->thief.darts--;
    stealth_show(game, (Happening){HAPPENED_THROW, target, game->heist->thief.at});
    stealth_put_to_sleep((Actor){game, stealth_guard_at(game, target)});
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
    case ACT_KNOCK_OUT: return stealth_check_knockout(game, thief->at, command.at);
    default: return stealth_check_missile(game, thief->at, command);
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
    switch (command.action) {
    case ACT_STEP: move(game, command.value); break;
    case ACT_THROW: throw_stone(game, command.at); break;
    case ACT_SMOKE: throw_smoke(game, command.at); break;
    case ACT_DART: throw_dart(game, command.at); break;
    default: stealth_lay_out((Actor){game, stealth_guard_at(game, command.at)});
    }
    stealth_keep_score(game);
    return NULL;
}

const char *stealth_apply(World *world, Command command) {
    return stealth_act(world->self, command);
}
