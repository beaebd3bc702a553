#include "stealth/brains/ghost/raid.h"

#include <string.h>

#include "core/hash.h"
#include "stealth/brains/ghost/slip.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

enum { MOST_EXPANSIONS = 3000, NODES_AN_EXPANSION = 8, MOST_GUARDS_KEPT = 12000 };
enum { SLIP_STRIDE = 4 };
enum { SCANS_A_NODE = 8 }; // of the budget

// The estimate is too high on purpose: a good raid soon is worth more than the best one late.
enum { STEP_ESTIMATE = 3, GUARD_ESTIMATE = 40 };
enum { SITUATION_PENALTY = 10, EXPANSIONS_A_PENALTY = 4 };

Raid *stealth_open_raid(Foresight *foresight, Arena *arena) {
    const StealthState *future = foresight->future;
    int most = min_int(MOST_EXPANSIONS, MOST_GUARDS_KEPT / max_int(future->guard_count, 1));
    Raid *raid = ARENA_NEW(arena, Raid);
    raid->foresight = foresight;
    raid->arena = arena;
    raid->most_expansions = most;
    raid->expansions = ARENA_ARRAY(arena, Expansion, most);
    raid->nodes = ARENA_ARRAY(arena, RaidNode, most * NODES_AN_EXPANSION);
    best_first_init(&raid->search, most * NODES_AN_EXPANSION, arena);
    stealth_open_itinerary(&raid->itinerary, future->house.size, arena);
    return raid;
}

// In a corridor, getting past one of these is progress, though it gains no step.
static int count_guards_ahead(const Raid *raid, unsigned stops, int steps_left) {
    const StealthState *future = raid->foresight->future;
    int ahead = 0;
    for (const Guard *guard = future->guards; guard < future->guards + future->guard_count; guard++)
        ahead += guard_is_active(guard) && !guard_traits(guard)->vermin &&
                 stealth_steps_left(&raid->itinerary, stops,
                                    tile_of(future->house.size, guard->at)) < steps_left;
    return ahead;
}

// A heist that is too long for one plan is raided in parts, each of which ends out of sight.
static bool is_far_enough(const Raid *raid, const RaidNode *node) {
    return stealth_attention(raid->foresight->future) == CALM &&
           (node->steps_left == 0 ||
            (node->fills_plan && node->steps_left + HORIZON / 2 < raid->nodes[0].steps_left));
}

// Sorts the look-ahead into a fortune and a situation, and returns its key. States that look alike
// on the board count as one.
static uint64_t classify(const StealthState *future, unsigned stops, RaidNode *node) {
    const Thief *thief = &future->heist->thief;
    uint64_t fortune = hash_fold(hash_fold(hash_fold(0, (int)stops), thief->health), thief->stones);
    fortune = hash_fold(fortune, node->guards_ahead);
    if (thief->smoke || thief->darts)
        fortune = hash_fold(hash_fold(fortune, thief->smoke), thief->darts);
    uint64_t situation = hash_fold(fortune, tile_of(future->house.size, thief->at));
    uint64_t key = hash_fold(situation, (int)stealth_fingerprint(future, thief->at));
    for (const Guard *guard = future->guards; guard < future->guards + future->guard_count;
         guard++) {
        situation = hash_fold(situation, (int)guard_mood(guard));
        key = hash_fold(hash_fold(key, guard->health), guard->alertness);
    }
    node->kit =
        (int)(hash_fold(hash_fold(hash_fold(0, thief->stones), thief->smoke), thief->darts) %
              FORTUNES);
    node->fortune = (int)(fortune % FORTUNES);
    node->situation = (int)(situation % SITUATIONS);
    return key;
}

// Adds the look-ahead, as it stands, to the tree.
static void add_node(Raid *raid, int parent, Move move) {
    const StealthState *future = raid->foresight->future;
    const Snapshot *start = &raid->expansions[0].snapshot;
    unsigned stops = stealth_stops_left(&raid->itinerary, future);
    RaidNode node = {move, future->heist->thief.at, stealth_bill(&start->heist, future->heist)};
    node.steps_left =
        stealth_steps_left(&raid->itinerary, stops, tile_of(future->house.size, node.at));
    node.guards_ahead = count_guards_ahead(raid, stops, node.steps_left);
    node.fills_plan = future->now->tick - start->now.tick + LONGEST_MOVE > MAX_PLAN_STEPS;
    node.is_goal = future->now->outcome == OUTCOME_WON || is_far_enough(raid, &node);
    bool is_too_late = node.steps_left / RUNNING_STEPS_A_TURN > stealth_turns_to_dawn(future);
    if ((node.fills_plan && !node.is_goal) || is_too_late ||
        (raid->shuns_sight && node.bill.seen_ticks > 0))
        return;
    uint64_t key = classify(future, stops, &node);
    int estimate = STEP_ESTIMATE * node.steps_left +
                   (stealth_is_unforgiving(future) ? 0 : GUARD_ESTIMATE) * node.guards_ahead;
    int added = best_first_add(&raid->search,
                               (BestFirstNode){key, parent, stealth_price(node.bill), estimate});
    if (added != BEST_FIRST_NONE)
        raid->nodes[added] = node;
}

// The look-ahead must stand at `here`.
static void play(Raid *raid, const Snapshot *here, Move move, Plan *plan) {
    int64_t ticks = here->now.tick - raid->expansions[0].snapshot.now.tick;
    if (move.slips)
        stealth_play_slip(raid->foresight, here, &raid->itinerary, MAX_PLAN_STEPS - (int)ticks,
                          plan);
    else
        stealth_play_move(raid->foresight->future, &raid->itinerary, move, plan);
}

static const Snapshot *snapshot_of(const Raid *raid, int index) {
    return &raid->expansions[raid->nodes[index].expansion].snapshot;
}

// A slip is dear, so it is tried only where one slip-up loses, and only when something has changed.
static bool is_worth_a_slip(const Raid *raid, int index) {
    const StealthState *future = raid->foresight->future;
    Move move = raid->nodes[index].move;
    int parent = raid->search.nodes[index].parent;
    if (!stealth_is_unforgiving(future) || stealth_attention(future) != CALM)
        return false;
    return parent == BEST_FIRST_NONE ||
           (move.command.action != ACT_STEP && move.command.action != ACTION_WAIT) ||
           snapshot_of(raid, parent)->heist.thief.loot < future->heist->thief.loot ||
           (raid->situation_visits[raid->nodes[index].situation] == 1 &&
            raid->expansion_count % SLIP_STRIDE == 0);
}

// Only expanded nodes keep a snapshot. Any other is one move on from its parent's.
static const Snapshot *visit(Raid *raid, int index) {
    StealthState *future = raid->foresight->future;
    RaidNode *node = &raid->nodes[index];
    int parent = raid->search.nodes[index].parent;
    if (parent != BEST_FIRST_NONE) {
        stealth_return_to_snapshot(future, snapshot_of(raid, parent));
        play(raid, snapshot_of(raid, parent), node->move, NULL);
    }
    raid->situation_visits[node->situation]++;
    raid->fortune_visits[node->fortune]++;
    raid->kit_visits[node->kit] += stealth_is_unforgiving(future);
    node->expansion = raid->expansion_count++;
    Expansion *expansion = &raid->expansions[node->expansion];
    expansion->node = index;
    stealth_take_snapshot(&expansion->snapshot, future, raid->arena);
    return &expansion->snapshot;
}

static bool expand(void *context, int index) {
    Raid *raid = context;
    StealthState *future = raid->foresight->future;
    if (raid->expansion_count == raid->most_expansions || future->budget->spent > raid->last_node ||
        !budget_spend(future->budget, raid->search.count / SCANS_A_NODE))
        return false;
    const Snapshot *here = visit(raid, index);
    Move moves[MOST_MOVES + 1];
    int count = stealth_list_moves(future, moves);
    if (is_worth_a_slip(raid, index))
        moves[count++] = (Move){.slips = true};
    for (int each = 0; each < count; each++) {
        stealth_return_to_snapshot(future, here);
        play(raid, here, moves[each], NULL);
        if (future->now->outcome != OUTCOME_LOST)
            add_node(raid, index, moves[each]);
    }
    return true;
}

static bool is_goal(void *context, int index) {
    return ((const Raid *)context)->nodes[index].is_goal;
}

// The guards can stand in endless ways, so a search would never leave a dead end that looks cheap.
// What has been tried often grows dearer.
static int staleness(void *context, int index) {
    const Raid *raid = context;
    const RaidNode *node = &raid->nodes[index];
    return SITUATION_PENALTY * raid->situation_visits[node->situation] +
           raid->fortune_visits[node->fortune] / EXPANSIONS_A_PENALTY + raid->kit_visits[node->kit];
}

static void play_line_to(Raid *raid, int index, Plan *plan) {
    StealthState *future = raid->foresight->future;
    int parent = raid->search.nodes[index].parent;
    if (parent == BEST_FIRST_NONE) {
        stealth_return_to_snapshot(future, &raid->expansions[0].snapshot);
        stealth_begin_plan(plan, PURPOSE_RAID, future->heist->thief.at);
        return;
    }
    play_line_to(raid, parent, plan);
    play(raid, snapshot_of(raid, parent), raid->nodes[index].move, plan);
}

// Searches on from the look-ahead as it stands.
static bool search(Raid *raid) {
    StealthState *future = raid->foresight->future;
    raid->expansion_count = 0;
    memset(raid->situation_visits, 0, sizeof raid->situation_visits);
    memset(raid->fortune_visits, 0, sizeof raid->fortune_visits);
    memset(raid->kit_visits, 0, sizeof raid->kit_visits);
    stealth_draw_up_itinerary(&raid->itinerary, future, future->budget);
    stealth_take_snapshot(&raid->expansions[0].snapshot, future, raid->arena);
    best_first_begin(&raid->search);
    add_node(raid, BEST_FIRST_NONE, (Move){0});
    raid->goal = best_first_run(&raid->search, &(StateSpace){expand, is_goal, staleness, raid});
    return raid->goal != BEST_FIRST_NONE && !budget_exhausted(future->budget);
}

bool stealth_plan_raid(Raid *raid, Plan *plan, const StealthState *game, Random dice) {
    stealth_rewind_foresight(raid->foresight, game, dice);
    if (!search(raid))
        return false;
    play_line_to(raid, raid->goal, plan);
    plan->foreseen = *raid->foresight->future->heist;
    return true;
}

bool stealth_could_raid_after(Raid *raid, const Plan *plan, const StealthState *game, Random dice) {
    stealth_rewind_foresight(raid->foresight, game, dice);
    for (int index = plan->next; index < plan->count; index++)
        stealth_play_step(raid->foresight->future, &plan->steps[index]);
    return search(raid);
}

bool stealth_raid_holds(Foresight *foresight, Plan *plan, const StealthState *game, Random dice) {
    stealth_rewind_foresight(foresight, game, dice);
    for (int index = plan->next; index < plan->count; index++)
        if (!stealth_rehearse_step(foresight->future, &plan->steps[index]))
            return false;
    int health = plan->foreseen.thief.health;
    plan->foreseen = *foresight->future->heist;
    return plan->foreseen.thief.health >= health;
}
