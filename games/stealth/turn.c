// The guards' turn, the score, and what must always hold.
#include "stealth/guards.h"
#include "stealth/hunt.h"
#include "stealth/perception.h"
#include "stealth/rules.h"

enum { GUARD_TURN_NODES = 200, QUIET_TURNS_PER_FORM = 4, TURNS_TO_STALL = 400 };

static void take_turn(Actor actor) {
    static void (*const run[GUARD_KINDS])(Actor) = {stealth_run_watchman, stealth_run_archer,
                                                    stealth_run_dog, stealth_run_sentry,
                                                    stealth_run_rat};
    Guard *guard = actor.guard;
    stealth_sense(actor);
    guard->touching = NO_TILE;
    guard->pondered = guard->knows;
    if (guard->reeling > 0) {
        guard->reeling--;
        guard->doing = DOING_REEL;
        behaviour_tree_interrupt(&guard->tree);
    } else {
        run[guard->kind](actor);
    }
    stealth_notice(actor);
    if (guard_is_hunting(guard))
        stealth_update_belief(actor);
}

// Rats go last, so that no squeak can turn a head before the player has seen it happen.
static void run_guards(Stealth *game, void (*part)(Actor)) {
    for (int rats = 0; rats < 2; rats++)
        for (Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
            if ((guard->kind == RAT) != rats || !guard_is_active(guard))
                continue;
            if (game->budget && !budget_spend(game->budget, GUARD_TURN_NODES))
                return;
            part((Actor){game, guard});
        }
}

// One who has been squeezed past has moved since he last looked.
static void look_again_if_watching(Actor actor) {
    if (guard_knows(actor.guard, FACT_THIEF))
        stealth_notice(actor);
}

void stealth_step(Stealth *game) {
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
        run_guards(game, look_again_if_watching);
    }
    heist->seen_ticks += thief->exposure != SIGHTING_NONE;
    thief->acted = thief->ran = false;
    game->now->stalled = heist->turn - heist->progress_turn > TURNS_TO_STALL;
    stealth_keep_score(game);
}

const char *stealth_play(Stealth *game, Command command) {
    const char *refusal = stealth_act(game, command);
    game->now->tick++;
    if (game->now->outcome == OUTCOME_PLAYING)
        stealth_step(game);
    return refusal;
}

Mood stealth_attention(const Stealth *game) {
    Mood keenest = CALM;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_sees_thief(guard) && guard_mood(guard) > keenest)
            keenest = guard_mood(guard);
    return keenest;
}

void stealth_keep_score(Stealth *game) {
    const Heist *heist = game->heist;
    int score = 100 * heist->thief.loot;
    if (game->now->outcome == OUTCOME_WON)
        score += 200 + 25 * heist->thief.health + max_int(300 - heist->turn, 0) +
                 (heist->seen_ticks ? 0 : 300) + (heist->knockouts ? 0 : 100);
    game->now->score = score;
}

static const char *audit_guard(const Stealth *game, const Guard *guard) {
    const Thief *thief = &game->heist->thief;
    if (!grid_is_open(&game->house.floor, guard->at))
        return "a guard is inside a wall";
    if (stealth_guard_at(game, guard->at) != guard)
        return "two guards share a tile";
    if (guard->health > 0 && point_equal(guard->at, thief->at))
        return "a guard stands on the thief";
    if ((guard_mood(guard) == HOSTILE) != guard_knows(guard, FACT_LAST_SEEN))
        return "a guard's mood does not fit what he knows";
    if (guard_sees_thief(guard) && !thief->acted && game->now->outcome == OUTCOME_PLAYING &&
        !sight_reaches(&game->house.scenery.sight, guard->at, thief->at))
        return "a guard sees through a wall";
    return NULL;
}

const char *stealth_audit(const Stealth *game) {
    const Thief *thief = &game->heist->thief;
    if (!grid_is_open(&game->house.floor, thief->at))
        return "the thief is inside a wall";
    if (thief->stones < 0 || thief->health < 0)
        return "the thief has less than nothing";
    int taken = 0;
    for (int index = 0; index < game->house.loot.count; index++)
        taken += game->loot_taken[index];
    if (taken != thief->loot)
        return "loot has appeared or vanished";
    const char *fault = NULL;
    for (int index = 0; index < game->guard_count && !fault; index++)
        fault = audit_guard(game, &game->guards[index]);
    return fault;
}
