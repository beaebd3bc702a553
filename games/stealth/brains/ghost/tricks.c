#include "stealth/brains/ghost/tricks.h"

#include "core/rect.h"
#include "stealth/agents/smoke.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

enum { LATEST_TURN = 48, WORTHWHILE_STEPS = 3, KNOCKOUT_TURNS = 100, TOOL_TURNS = 50 };

static int sample_ambushes(const Foresight *foresight, Trick *tricks) {
    int count = 0;
    for (int index = 0; index < foresight->search.flood.reached && count < AMBUSHES; index++) {
        int32_t node = foresight->search.flood.order[index];
        int turn = space_time_turn(&foresight->search, node);
        if (!foresight->victim[node] || turn >= HORIZON ||
            (count && turn < tricks[count - 1].turn + 8))
            continue;
        Point from = space_time_point(&foresight->search, node);
        tricks[count++] =
            (Trick){from, turn, {ACT_KNOCK_OUT, point_step(from, foresight->victim[node] - 1)}};
    }
    return count;
}

// The best of a few at random: soon, and not far from the goal.
static Trick sample_stance(const StealthMind *scheme, Random *dice) {
    const Foresight *foresight = scheme->foresight;
    Trick best = {foresight->future->heist->thief.at};
    int least = INT32_MAX;
    for (int tries = 0; tries < 12; tries++) {
        int32_t node =
            foresight->search.flood.order[random_below(dice, foresight->search.flood.reached)];
        Trick stance = {space_time_point(&foresight->search, node),
                        space_time_turn(&foresight->search, node)};
        int cost =
            2 * stealth_steps_to_go(&scheme->compass, foresight->future, stance.from) + stance.turn;
        if (stance.turn <= LATEST_TURN && cost < least) {
            least = cost;
            best = stance;
        }
    }
    return best;
}

// A lamp if one is hit upon, or else the farthest of a few tiles: the noise will draw a guard.
static bool sample_throw(const StealthState *game, Trick *trick, Random *dice) {
    int farthest = 0;
    for (int tries = 0, hits = 0; tries < 80 && hits < 3; tries++) {
        Point target = rect_random_point(rect_around(trick->from, THROW_RANGE), dice);
        if (stealth_check_throw(game, trick->from, target))
            continue;
        hits++;
        int distance = stealth_tile(game, target) == LAMP
                           ? INT32_MAX
                           : point_distance_squared(trick->from, target);
        if (distance > farthest) {
            farthest = distance;
            trick->command = (Command){ACT_THROW, target};
        }
    }
    return farthest > 0;
}

// For any guard who will then be in reach.
static bool sample_dart(const Foresight *foresight, const StealthState *game, Trick *trick,
                        Random *dice) {
    const Pose *poses = stealth_poses_on(foresight, trick->turn);
    int choices = 0;
    for (const Pose *pose = poses; pose < poses + game->guard_count; pose++)
        if (pose->facing != NO_DIRECTION && !stealth_check_reach(game, trick->from, pose->at) &&
            random_below(dice, ++choices) == 0)
            trick->command = (Command){ACT_DART, pose->at};
    return choices > 0;
}

// Just past where the shortest way is first watched, so that the cloud begins there.
static bool aim_smoke(const StealthMind *scheme, const StealthState *game, Trick *trick) {
    Hazard hazard =
        stealth_find_hazard(scheme->foresight, &scheme->compass, trick->from, trick->turn);
    const int32_t *onward = scheme->compass.flood->parent;
    for (int steps = 0; steps < SMOKE_RADIUS && onward[hazard.tile] != NO_TILE; steps++)
        hazard.tile = onward[hazard.tile];
    trick->command = (Command){ACT_SMOKE, point_of(game->house.size, hazard.tile)};
    return hazard.kind == HAZARD_WATCHED &&
           !stealth_check_reach(game, trick->from, trick->command.at);
}

// What it costs besides time.
static int price_of(int action) {
    switch (action) {
    case ACT_THROW: return 0;
    case ACT_KNOCK_OUT: return KNOCKOUT_TURNS;
    default: return TOOL_TURNS;
    }
}

static Purpose purpose_of(int action) {
    switch (action) {
    case ACT_THROW: return PURPOSE_DECOY;
    case ACT_KNOCK_OUT: return PURPOSE_AMBUSH;
    default: return PURPOSE_TOOL;
    }
}

// Whether the trick can be played unseen, and hurts nobody that it was not meant to.
static bool play_trick(Foresight *foresight, const StealthState *game, Trick trick, Random dice) {
    stealth_rewind_foresight(foresight, game, dice);
    StealthState *future = foresight->future;
    Thief *thief = &future->heist->thief;
    thief->offstage = true;
    for (int turn = 0; turn < trick.turn; turn++)
        stealth_play(future, command_wait(1));
    thief->offstage = thief->running = false;
    thief->at = trick.from;
    if (budget_exhausted(future->budget) ||
        (trick.command.action == ACT_THROW && stealth_guard_at(future, trick.command.at)))
        return false;
    return !stealth_play(future, trick.command) && !thief->exposure;
}

static int cost_of_trick(StealthMind *scheme, const StealthState *game, Trick trick, Random dice) {
    Foresight *aftermath = &scheme->trials->aftermath;
    if (!play_trick(aftermath, game, trick, dice))
        return NO_GAIN;
    stealth_foresee(aftermath);
    Foothold best = stealth_find_foothold(aftermath, &scheme->compass, 1);
    if (best.steps_to_go > max_int(scheme->nearest - WORTHWHILE_STEPS, 0))
        return NO_GAIN;
    return trick.turn + best.turn + 20 * best.steps_to_go + price_of(trick.command.action);
}

static void plan_trick(StealthMind *scheme, const StealthState *game, Trick trick, Random dice) {
    Foresight *foresight = scheme->foresight;
    stealth_rewind_foresight(foresight, game, dice);
    stealth_foresee(foresight);
    stealth_find_foothold(foresight, &scheme->compass, 1);
    stealth_begin_plan(&scheme->plan, purpose_of(trick.command.action), game->heist->thief.at);
    stealth_plan_way_to(&scheme->plan, foresight, &scheme->compass,
                        space_time_node(&foresight->search, trick.from, trick.turn));
    PlanStep *step = stealth_plan_command(&scheme->plan, trick.command);
    step->expected = foresight->fingerprints[trick.turn];
    step->hazard = stealth_find_hazard(foresight, &scheme->compass, trick.from, trick.turn);
}

bool stealth_plan_trick(StealthMind *scheme, const StealthState *game, Random *dice) {
    Trick *tricks = scheme->trials->tricks;
    int count = sample_ambushes(scheme->foresight, tricks);
    for (int index = 0; index < DECOYS; index++) {
        tricks[count] = sample_stance(scheme, dice);
        count += sample_throw(game, &tricks[count], dice);
    }
    const Thief *thief = &game->heist->thief;
    for (int index = 0; index < TOOL_TRICKS && thief->darts + thief->smoke > 0; index++) {
        tricks[count] = sample_stance(scheme, dice);
        count += random_below(dice, thief->darts + thief->smoke) < thief->darts
                     ? sample_dart(scheme->foresight, game, &tricks[count], dice)
                     : aim_smoke(scheme, game, &tricks[count]);
    }
    Random future_dice = {random_next(dice)};
    int best = -1, least = NO_GAIN;
    for (int index = 0; index < count && stealth_may_think(scheme); index++) {
        int cost = tricks[index].cost = cost_of_trick(scheme, game, tricks[index], future_dice);
        scheme->trials->trick_count = index + 1;
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    scheme->trials->best = best;
    if (best >= 0)
        plan_trick(scheme, game, tricks[best], future_dice);
    return best >= 0;
}
