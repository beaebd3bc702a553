#include "stealth/rules/tick.h"

#include "stealth/agents/hunt.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/talk.h"
#include "stealth/agents/think.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/score.h"

enum { GUARD_TURN_NODES = 200, QUIET_TURNS_PER_FORM = 4, TURNS_TO_STALL = 400 };

static void take_turn(Actor actor) {
    Guard *guard = actor.guard;
    stealth_sense(actor);
    guard->touching = NO_TILE;
    guard->pondered = guard->knows;
    if (guard->reeling > 0) {
        guard->reeling--;
        guard->doing = DOING_REEL;
        behaviour_tree_interrupt(&guard->tree);
    } else {
        stealth_think(actor);
    }
    stealth_notice(actor);
    if (guard_is_hunting(guard))
        stealth_update_belief(actor);
}

// Rats go last, so that no squeak can turn a head before the player has seen it happen.
static void run_guards(StealthState *game, void (*part)(Actor)) {
    for (int rats = 0; rats < 2; rats++)
        for (Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
            if (guard_traits(guard)->vermin != rats || !guard_is_active(guard))
                continue;
            if (game->budget && !budget_spend(game->budget, GUARD_TURN_NODES))
                return;
            part((Actor){game, guard});
        }
}

// One who has been squeezed past has moved since he last looked.
static void finish_turn(Actor actor) {
    if (guard_knows(actor.guard, FACT_THIEF))
        stealth_notice(actor);
    stealth_talk(actor);
}

// Smoke clears and sleepers wake after the guards' turn, so the player sees it before it counts.
static void wear_off(StealthState *game) {
    for (Cloud *cloud = game->heist->clouds; cloud < game->heist->clouds + CLOUDS; cloud++)
        cloud->turns -= cloud->turns > 0;
    for (Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard->asleep > 0 && --guard->asleep == 0)
            guard->doing = DOING_WAIT;
}

bool stealth_is_hunted(const StealthState *game) {
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_mood(guard) == HOSTILE)
            return true;
    return false;
}

static bool is_called_off(const StealthState *game) {
    return stealth_turns_to_dawn(game) <= 0 ||
           (level_number(game->house.level, STEALTH_ALARM) == ALARM_LOSE &&
            stealth_is_hunted(game));
}

static void tick(StealthState *game) {
    Heist *heist = game->heist;
    Thief *thief = &heist->thief;
    thief->exposure = SIGHTING_NONE;
    thief->heard &= thief->acted;
    heist->mid_turn = thief->ran && !heist->mid_turn;
    if (heist->mid_turn) {
        run_guards(game, stealth_notice);
    } else {
        heist->turn++;
        if (heist->turn % QUIET_TURNS_PER_FORM == 0 && stealth_attention(game) == CALM)
            stealth_change_form(game, 1);
        run_guards(game, take_turn);
        run_guards(game, finish_turn);
        for (int index = 0; index < game->guard_count; index++)
            heist->activity[game->guards[index].doing]++;
        wear_off(game);
    }
    if (is_called_off(game))
        game->now->outcome = OUTCOME_LOST;
    heist->seen_ticks += thief->exposure != SIGHTING_NONE;
    thief->acted = thief->ran = false;
    game->now->stalled = heist->turn - heist->progress_turn > TURNS_TO_STALL;
    stealth_keep_score(game);
}

void stealth_step(World *world) {
    tick(world->self);
}

const char *stealth_play(StealthState *game, Command command) {
    const char *refusal = command.action == ACTION_WAIT ? NULL : stealth_act(game, command);
    game->now->tick++;
    if (game->now->outcome == OUTCOME_PLAYING)
        tick(game);
    return refusal;
}

Mood stealth_attention(const StealthState *game) {
    Mood keenest = CALM;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_sees_thief(guard) && guard_mood(guard) > keenest)
            keenest = guard_mood(guard);
    return keenest;
}
