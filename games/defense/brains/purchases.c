#include "defense/brains/purchases.h"

#include <string.h>

#include "defense/rules/commands.h"

enum { NODES_A_SITE = 2 };

// A gun's gain is read off the slope of the risk, which flatters it, and a wall also serves the
// guns bought after it. The usual favour evens things up.
static const int wall_favour_percent[ZEALS] = {
    [ZEAL_SPARING] = 95, [ZEAL_USUAL] = 190, [ZEAL_EAGER] = 380};

void defense_open_purchases(Purchases *purchases, Size size, Arena *scratch) {
    purchases->risk = defense_new_risk(size, scratch);
    purchases->reserved = ARENA_ARRAY(scratch, bool, size_area(size));
    purchases->settled = ARENA_ARRAY(scratch, bool, size_area(size));
    purchases->marks = ARENA_ARRAY(scratch, uint8_t, size_area(size));
}

static void reserve_routes(Purchases *purchases, const DefenseState *state, const Plan *plan) {
    const Layout *layout = &state->layout;
    for (Tile tile = 0; tile < size_area(layout->size); tile++)
        purchases->reserved[tile] = plan->zeal != ZEAL_NONE && plan->routes[tile];
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (layout->walked[destination])
            defense_reserve_routes(layout, state->fields[GAIT_WALK][destination], purchases->marks,
                                   purchases->reserved);
}

static void settle_around(Purchases *purchases, Size size, Tile centre) {
    Tile tiles[MAX_RANGE_TILES];
    int count = defense_tiles_in_range(size, centre, TOWER_ARROW, tiles);
    for (int near = 0; near < count; near++)
        purchases->settled[tiles[near]] = true;
}

// A growing maze draws the route away from guns in the open. So guns go where a route will pass
// at every stage still to come, or by the walls that stand, or by a spawn or a goal.
static void find_settled_ground(Purchases *purchases, const DefenseState *state, const Plan *plan) {
    const Layout *layout = &state->layout;
    const Schedule *schedule = &plan->schedule;
    int built = 0;
    while (built < schedule->count && state->tower_at[schedule->stages[built].tile] >= 0)
        built++;
    bool is_final = built == schedule->count || plan->zeal == ZEAL_NONE;
    for (Tile tile = 0; tile < size_area(layout->size); tile++)
        purchases->settled[tile] = is_final || plan->steady_from[tile] <= built;
    for (int index = 0; index < schedule->count; index++)
        if (state->tower_at[schedule->stages[index].tile] >= 0)
            settle_around(purchases, layout->size, schedule->stages[index].tile);
    for (int lane = 0; lane < defense_lane_count(layout); lane++)
        settle_around(purchases, layout->size, defense_lane_spawn(layout, lane));
    settle_around(purchases, layout->size, layout->goals[ANY_GOAL].tiles[0]);
}

// Until they are sorted, each sort of offer has its own place in the list.
static void consider(Purchases *purchases, Offer offer) {
    Offer *rival = &purchases->offers[defense_sort_of(&offer)];
    if (purchases->values)
        purchases->values[offer.tile * OFFER_SORTS + defense_sort_of(&offer)] = offer.value;
    if (offer.value > rival->value)
        *rival = offer;
}

static inline int64_t relief_from(const Prospect *prospect, const Offer *offer, int threat) {
    int64_t lost = offer->deal == DEAL_SWAP ? prospect->arrow_share.by_threat[threat] : 0;
    return prospect->gains[offer->kind].by_threat[threat] - lost;
}

static inline void consider_gun(Purchases *purchases, Offer offer) {
    int64_t total = 0;
    for (int threat = 0; threat < MOST_THREATS; threat++)
        total += relief_from(&purchases->risk->prospects[offer.tile], &offer, threat);
    offer.value = total / offer.price;
    consider(purchases, offer);
}

static void name_main_threat(const Risk *risk, Offer *offer) {
    const Prospect *prospect = &risk->prospects[offer->tile];
    for (int threat = 1; threat < MOST_THREATS; threat++)
        if (relief_from(prospect, offer, threat) > relief_from(prospect, offer, offer->threat))
            offer->threat = threat;
}

static void consider_building(Purchases *purchases, const DefenseState *state, Tile site) {
    if (!defense_is_site(&state->layout, site) || purchases->reserved[site])
        return;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++)
        if (purchases->settled[site] || !(defense_towers[kind].traits & HITS_GROUND))
            consider_gun(purchases, (Offer){DEAL_BUILD, kind, site, defense_towers[kind].price[0]});
}

static void consider_improving(Purchases *purchases, const DefenseState *state,
                               const Tower *tower) {
    int price = defense_upgrade_price(tower);
    if (price == 0 || (tower->sale_ticks > 0 && tower != purchases->swapped))
        return;
    consider_gun(purchases, (Offer){DEAL_UPGRADE, tower->kind, tower->tile, price});
    if (!defense_is_plain_wall(tower))
        return;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        price = defense_towers[kind].price[0] - defense_refund(state, tower);
        if (kind != TOWER_ARROW)
            consider_gun(purchases, (Offer){DEAL_SWAP, kind, tower->tile, price});
    }
}

// In thousandths: the share of the risk that goes when cover grows from one figure to another.
static int64_t risk_shed(int64_t before, int64_t after) {
    int64_t ratio = after > before ? 1000 * before / after : 1000;
    return 1000 - ratio * ratio / 1000;
}

static int64_t relief_in_all(const Relief *relief) {
    int64_t total = 0;
    for (int threat = 0; threat < MOST_THREATS; threat++)
        total += relief->by_threat[threat];
    return total;
}

// A wall does little until it is finished, so the next tile of one is valued by the best stretch
// that it begins. A stretch may be of any length: a ring round a goal adds next to nothing until it
// closes. What it does for the guns multiplies all their damage, but its own shots only add to
// that, and are valued as any tower's: beside strong guns they come to very little.
static void consider_walls(Purchases *purchases, const DefenseState *state, const Plan *plan) {
    const Schedule *schedule = &plan->schedule;
    const Risk *risk = purchases->risk;
    TowerKind kind = defense_wall_kind(&state->layout);
    Offer stretch = {DEAL_WALL, kind, .price = defense_towers[kind].price[0]};
    int64_t at_stake = risk->ground_risk / 1000 * wall_favour_percent[plan->zeal] / 100;
    int64_t gun_score = schedule->first_gun_score, by_own_shots = 0;
    for (const Stage *stage = schedule->stages; stage < schedule->stages + schedule->count;
         stage++) {
        bool stands = state->tower_at[stage->tile] >= 0;
        if (stands && stretch.walls == 0)
            gun_score = stage->gun_score;
        if (stands)
            continue;
        if (stretch.walls++ == 0)
            stretch.tile = stage->tile;
        by_own_shots += relief_in_all(&risk->prospects[stage->tile].gains[kind]);
        int64_t removed = at_stake * risk_shed(gun_score, stage->gun_score) + by_own_shots;
        stretch.value = 1 + removed / stretch.walls / stretch.price;
        consider(purchases, stretch);
    }
}

static int best_first(const void *a, const void *b) {
    const Offer *first = a, *second = b;
    if (first->value != second->value)
        return first->value < second->value ? 1 : -1;
    return defense_sort_of(first) - defense_sort_of(second);
}

void defense_list_offers(Purchases *purchases, const DefenseState *state, const Plan *plan,
                         Budget *budget) {
    const TileList *sites = &purchases->risk->sites;
    bool has_room = state->siege->tower_count < state->tower_capacity;
    purchases->offer_count = 0;
    memset(purchases->offers, 0, sizeof purchases->offers);
    purchases->threats = defense_assess_risk(purchases->risk, state, budget);
    reserve_routes(purchases, state, plan);
    find_settled_ground(purchases, state, plan);
    for (int index = 0; index < sites->count && budget_spend(budget, NODES_A_SITE); index++) {
        int tower = state->tower_at[sites->tiles[index]];
        if (tower >= 0)
            consider_improving(purchases, state, &state->towers[tower]);
        else if (has_room)
            consider_building(purchases, state, sites->tiles[index]);
    }
    if (has_room && plan->zeal != ZEAL_NONE)
        consider_walls(purchases, state, plan);
    qsort(purchases->offers, COUNT_OF(purchases->offers), sizeof(Offer), best_first);
    while (purchases->offer_count < COUNT_OF(purchases->offers) &&
           purchases->offers[purchases->offer_count].value > 0)
        name_main_threat(purchases->risk, &purchases->offers[purchases->offer_count++]);
}
