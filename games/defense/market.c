#include "defense/market.h"

#include <string.h>

#include "defense/commands.h"

enum {

    // A gun's gain is read off the slope of the risk, which flatters it. This evens things up.
    WALL_FAVOUR_PERCENT = 150,
    NODES_A_SITE = 2,
};

void defense_open_market(Market *market, Size size, Arena *arena) {
    defense_open_forecast(&market->forecast, size, arena);
    market->reserved = ARENA_ARRAY(arena, bool, size_area(size));
    market->settled = ARENA_ARRAY(arena, bool, size_area(size));
    market->marks = ARENA_ARRAY(arena, uint8_t, size_area(size));
}

static void reserve_routes(Market *market, const Defense *defense, const Plan *plan) {
    const Layout *layout = &defense->layout;
    for (Tile tile = 0; tile < size_area(layout->size); tile++)
        market->reserved[tile] = plan && plan->routes[tile];
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (layout->walked[destination])
            defense_reserve_routes(layout, defense->fields[GAIT_WALK][destination], market->marks,
                                   market->reserved);
}

static void settle_around(Market *market, Size size, Tile centre) {
    Tile tiles[MAX_RANGE_TILES];
    int count = defense_tiles_in_range(size, point_of(size, centre), TOWER_ARROW, tiles);
    for (int near = 0; near < count; near++)
        market->settled[tiles[near]] = true;
}

// A growing maze draws the route away from guns in the open, and the wary walk round them. So guns
// go by the walls that stand, or by a spawn or a goal.
static void find_settled_ground(Market *market, const Defense *defense, const Plan *plan) {
    const Layout *layout = &defense->layout;
    int stages = plan ? plan->schedule.count : 0;
    memset(market->settled, stages == 0, (size_t)size_area(layout->size));
    for (int index = 0; index < stages; index++)
        if (defense->tower_at[plan->schedule.stages[index].tile] >= 0)
            settle_around(market, layout->size, plan->schedule.stages[index].tile);
    for (int lane = 0; lane < defense_lane_count(layout); lane++)
        settle_around(market, layout->size, defense_lane_spawn(layout, lane));
    settle_around(market, layout->size, layout->goals[ANY_GOAL].tiles[0]);
}

// Until they are sorted, each sort of offer has its own place in the list.
static int place_of(const Offer *offer) {
    return (int)offer->deal * TOWER_KINDS + (int)offer->kind;
}

static void consider(Market *market, Offer offer) {
    Offer *rival = &market->offers[place_of(&offer)];
    if (offer.value > rival->value)
        *rival = offer;
}

static void consider_building(Market *market, const Defense *defense, Tile site) {
    if (!defense_is_site(&defense->layout, site) || market->reserved[site])
        return;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        int price = defense_towers[kind].price[0];
        int64_t gain = market->forecast.prospects[site].gains[kind];
        if (market->settled[site] || !(defense_towers[kind].traits & HITS_GROUND))
            consider(market, (Offer){DEAL_BUILD, kind, site, price, .value = gain / price});
    }
}

static void consider_improving(Market *market, const Defense *defense, const Tower *tower) {
    const Prospect *prospect = &market->forecast.prospects[tower->tile];
    if (tower->rank == TOWER_RANKS - 1 || tower->sale_ticks > 0)
        return;
    int price = defense_towers[tower->kind].price[tower->rank + 1];
    consider(market, (Offer){DEAL_UPGRADE, tower->kind, tower->tile, price,
                             .value = prospect->gains[tower->kind] / price});
    if (tower->kind != TOWER_ARROW || tower->rank > 0)
        return;
    for (TowerKind kind = TOWER_ARROW + 1; kind < TOWER_KINDS; kind++) {
        price = defense_towers[kind].price[0] - defense_refund(defense, tower);
        int64_t gain = prospect->gains[kind] - prospect->arrow_share;
        consider(market, (Offer){DEAL_SWAP, kind, tower->tile, price, .value = gain / price});
    }
}

static TowerKind cheapest_kind(const Layout *layout) {
    TowerKind cheapest = TOWER_ARROW;
    int least = INT32_MAX;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        if (layout->for_sale[kind] && defense_towers[kind].price[0] < least) {
            least = defense_towers[kind].price[0];
            cheapest = kind;
        }
    }
    return cheapest;
}

// A wall does little until it is finished, so the next tile of one is valued by the best stretch
// that it begins. Cover is taken to grow with the maze's score.
static void consider_walls(Market *market, const Defense *defense, const Schedule *schedule) {
    TowerKind kind = cheapest_kind(&defense->layout);
    Offer offer = {DEAL_WALL, kind, NO_TILE, defense_towers[kind].price[0]};
    int longest = (defense->layout.size.width + defense->layout.size.height) / 2;
    int64_t score = schedule->first_score;
    int64_t risk_per_mille = market->forecast.ground_risk / 1000 * WALL_FAVOUR_PERCENT / 100;
    for (int index = 0; index < schedule->count && offer.walls < longest; index++) {
        Stage stage = schedule->stages[index];
        bool stands = defense->tower_at[stage.tile] >= 0;
        if (stands && offer.walls == 0)
            score = stage.score;
        if (stands)
            continue;
        if (offer.walls++ == 0)
            offer.tile = stage.tile;
        int64_t ratio = stage.score > score ? 1000 * score / stage.score : 1000;
        int64_t removed = risk_per_mille * (1000 - ratio * ratio / 1000);
        offer.value = 1 + removed / offer.walls / offer.price;
        consider(market, offer);
    }
}

static int best_first(const void *a, const void *b) {
    const Offer *first = a, *second = b;
    if (first->value != second->value)
        return first->value < second->value ? 1 : -1;
    return place_of(first) - place_of(second);
}

void defense_list_offers(Market *market, const Defense *defense, const Plan *plan, Budget *budget) {
    const TileList *sites = &market->forecast.sites;
    bool has_room = defense->siege->tower_count < defense->tower_capacity;
    market->offer_count = 0;
    memset(market->offers, 0, sizeof market->offers);
    defense_forecast(&market->forecast, defense, budget);
    reserve_routes(market, defense, plan);
    find_settled_ground(market, defense, plan);
    for (int index = 0; index < sites->count && budget_spend(budget, NODES_A_SITE); index++) {
        int tower = defense->tower_at[sites->tiles[index]];
        if (tower >= 0)
            consider_improving(market, defense, &defense->towers[tower]);
        else if (has_room)
            consider_building(market, defense, sites->tiles[index]);
    }
    if (budget->cancelled)
        return;
    if (plan && has_room)
        consider_walls(market, defense, &plan->schedule);
    qsort(market->offers, COUNT_OF(market->offers), sizeof(Offer), best_first);
    while (market->offer_count < COUNT_OF(market->offers) &&
           market->offers[market->offer_count].value > 0)
        market->offer_count++;
}
