#include "stealth/brains/ghost/ghost.h"

#include "stealth/brains/ghost/flight.h"
#include "stealth/brains/ghost/foresight.h"
#include "stealth/brains/ghost/tricks.h"
#include "stealth/brains/mind.h"
#include "stealth/brains/plan.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

enum { BIDING_TURNS = 12, SETBACKS_BEFORE_DASHING = 6, DASH_TURNS = 14 };
enum { TURNS_BETWEEN_SEARCHES = 8, FEW_STONES = 2 };
// A search for a raid may use one part in so many of the allowance that is left.
typedef struct {
    int parts;
    bool shuns_sight;
} Effort;

static const Effort brief_search = {32}, earnest_search = {2}, unseen_search = {2, true};

static void plan_way(StealthMind *scheme, const StealthState *game, Purpose purpose,
                     Foothold foothold) {
    stealth_begin_plan(&scheme->plan, purpose, game->heist->thief.at);
    stealth_plan_way_to(&scheme->plan, scheme->foresight, &scheme->compass, foothold.node);
    if (scheme->plan.count == 0)
        stealth_plan_command(&scheme->plan, command_wait(1));
}

// With `prelude` it only asks whether a raid could follow that plan.
static bool find_raid(Mind *mind, const StealthState *game, const Plan *prelude, Effort effort) {
    StealthMind *scheme = mind->memory;
    Trials *trials = scheme->trials;
    if (!scheme->may_raid || game->heist->turn < scheme->next_raid)
        return false;
    if (!trials->raid)
        trials->raid = stealth_open_raid(&trials->aftermath, &mind->scratch);
    int64_t before = mind->budget.spent;
    Random dice = mind->random; // a copy, so that asking sways no other choice
    trials->raid->last_node = before + scheme->raid_allowance / effort.parts;
    trials->raid->shuns_sight = effort.shuns_sight;
    bool found = prelude ? stealth_could_raid_after(trials->raid, prelude, game, dice)
                         : stealth_plan_raid(trials->raid, &scheme->plan, game, dice);
    scheme->raid_allowance -= mind->budget.spent - before;
    scheme->allowance += mind->budget.spent - before; // it is not charged twice
    if (!found && !prelude && !effort.shuns_sight)
        scheme->next_raid = game->heist->turn + TURNS_BETWEEN_SEARCHES;
    return found;
}

// A decoy may cost the stone that the rest of the heist needs, and a wait may let the only opening
// close. With stones to spare, a wait is not worth a search.
static void raid_if_last_chance(Mind *mind, const StealthState *game) {
    const Plan *plan = &((const StealthMind *)mind->memory)->plan;
    bool risky = plan->purpose == PURPOSE_DECOY || game->heist->thief.stones <= FEW_STONES;
    if (risky && !find_raid(mind, game, plan, brief_search))
        find_raid(mind, game, NULL, brief_search);
}

// Staying unseen has failed.
static void break_cover(Mind *mind, const StealthState *game, Purpose flight) {
    StealthMind *scheme = mind->memory;
    if (!find_raid(mind, game, NULL, earnest_search))
        stealth_plan_flight(scheme, game, flight, &mind->random);
}

static void meet_setback(Mind *mind, const StealthState *game) {
    StealthMind *scheme = mind->memory;
    int turns = stealth_may_think(scheme) ? BIDING_TURNS : HORIZON / 2;
    Foothold haven = stealth_find_foothold(scheme->foresight, &scheme->compass, turns);
    if (haven.node < 0) {
        break_cover(mind, game, PURPOSE_ESCAPE);
        return;
    }
    plan_way(scheme, game, PURPOSE_BIDE, haven);
    if (scheme->surprised)
        return;
    if (stealth_plan_trick(scheme, game, &mind->random) ||
        ++scheme->setbacks < SETBACKS_BEFORE_DASHING) {
        raid_if_last_chance(mind, game);
        return;
    }
    scheme->setbacks = 0;
    break_cover(mind, game, PURPOSE_DASH);
    if (scheme->plan.purpose == PURPOSE_DASH)
        scheme->dash_until = game->heist->turn + DASH_TURNS;
}

static void make_plan(Mind *mind, const StealthState *game) {
    StealthMind *scheme = mind->memory;
    Random *dice = &mind->random;
    bool dashing = game->heist->turn < scheme->dash_until;
    bool raiding = scheme->plan.purpose == PURPOSE_RAID && scheme->surprised;
    if (raiding &&
        stealth_raid_holds(scheme->foresight, &scheme->plan, game, (Random){random_next(dice)}))
        return;
    if (raiding || dashing || stealth_attention(game) != CALM) {
        break_cover(mind, game, dashing ? PURPOSE_DASH : PURPOSE_ESCAPE);
        return;
    }
    // Where a dead end loses the game, it must look as far as the exit, as only a raid does.
    if (stealth_is_unforgiving(game) &&
        (find_raid(mind, game, NULL, unseen_search) || find_raid(mind, game, NULL, earnest_search)))
        return;
    stealth_rewind_foresight(scheme->foresight, game, (Random){random_next(dice)});
    stealth_foresee(scheme->foresight);
    Foothold best = stealth_find_foothold(scheme->foresight, &scheme->compass, 1);
    int here = stealth_steps_to_go(&scheme->compass, game, game->heist->thief.at);
    scheme->nearest = min_int(scheme->nearest, here);
    if (best.steps_to_go == 0) {
        plan_way(scheme, game, PURPOSE_SLIP_THROUGH, best);
    } else if (best.steps_to_go < scheme->nearest) {
        scheme->setbacks = 0;
        plan_way(scheme, game, PURPOSE_EDGE_CLOSER, best);
    } else {
        meet_setback(mind, game);
    }
}

static bool is_surprised(const StealthMind *scheme, const StealthState *game) {
    const PlanStep *step = &scheme->plan.steps[scheme->plan.next];
    if (step->command.action == ACT_STEP && stealth_check_move(game, step->command.value))
        return true;
    if (scheme->plan.purpose == PURPOSE_RAID)
        return step->expected != stealth_fingerprint(game, game->heist->thief.at);
    if (step->expected && stealth_attention(game) != CALM)
        return true;
    return step->expected && scheme->allowance > 0 &&
           step->expected != stealth_fingerprint(game, scheme->plan.start);
}

// A flight is a guess, so it is thought over every few steps.
static bool is_spent(const Plan *plan) {
    bool flight = plan->purpose == PURPOSE_ESCAPE || plan->purpose == PURPOSE_DASH;
    return plan->purpose == PURPOSE_STROLL ||
           plan->next >= (flight ? min_int(plan->count, 3) : plan->count);
}

Command stealth_sneak(Mind *mind, const StealthState *game, bool may_raid) {
    StealthMind *scheme = mind->memory;
    scheme->may_raid = may_raid;
    if (!stealth_take_bearings(mind, game))
        return command_wait(1);
    bool spent = is_spent(&scheme->plan);
    if (spent || is_surprised(scheme, game)) {
        scheme->surprised = !spent;
        if (!scheme->foresight->future) {
            stealth_open_foresight(scheme->foresight, game->house.level, mind);
            stealth_branch_foresight(&scheme->trials->aftermath, scheme->foresight, &mind->scratch);
        }
        scheme->trials->trick_count = 0;
        make_plan(mind, game);
        scheme->allowance -= mind->budget.spent;
        mind_count_search(mind, scheme->allowance < 0);
    }
    if (scheme->allowance < MOST_ALLOWANCE)
        scheme->allowance += ALLOWANCE_A_TICK;
    if (scheme->raid_allowance < MOST_RAID_ALLOWANCE)
        scheme->raid_allowance += RAID_ALLOWANCE_A_TICK;
    return stealth_follow_plan(&scheme->plan, game);
}

Command stealth_choose_as_ghost(Mind *mind, const World *world) {
    Recollection *recollection = &((StealthMind *)mind->memory)->recollection;
    const StealthState *game = stealth_recollect(recollection, world, mind->interrupted);
    return stealth_reckon_on(recollection, stealth_sneak(mind, game, true));
}
