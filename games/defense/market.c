#include "defense/market.h"

#include <string.h>

#include "defense/commands.h"

enum {
    ONE = 1024,               // in fixed point
    CALM = ONE * 3 / 10,      // added to a wave's cover, so that having none is a finite risk
    SPLASH_BEATS = 25,        // the length of a train that one blast hits
    CHILL_YIELD_PERCENT = 80, // frost catches only part of a wave
    LONGEST_STRETCH = 12,     // of walls that are judged together
};

typedef struct Ledger {
    Walk walk;
    Exposure exposures[TOWER_KINDS];
    int64_t *gains[TOWER_KINDS]; // for each tile: of that kind's next rank there, or its first
    int64_t *arrow_shares;       // what the first-rank arrow tower on a tile is doing now
    Tiles sites;                 // where any of these is set
    bool *is_listed;
    bool *reserved; // for the routes, present and planned
    uint8_t *marks;
    uint8_t *chill;    // in percent
    int64_t *dwell;    // the beats that the lane in hand spends on a tile, times the fire on it
    int64_t maze_risk; // the part of the risk that a longer maze would lessen
} Ledger;

// One wave's share of one spawn.
typedef struct {
    Ledger *ledger;
    const Defense *defense;
    Wave wave;
 int64_t health;                          // of all its creeps
    int64_t rates[TOWER_KINDS][TOWER_RANKS]; // damage for each beat, times ONE
    int64_t damage;                          // expected of the towers that stand
    int64_t risk_per_damage, dwell;
} Lane;

void defense_open_market(Market *market, Size size, Arena *arena) {
    int area = size_area(size);
    Ledger *ledger = market->ledger = ARENA_NEW(arena, Ledger);
    defense_open_walk(&ledger->walk, size, arena);
    for (int kind = 0; kind < TOWER_KINDS; kind++) {
        defense_open_exposure(&ledger->exposures[kind], size, arena);
        ledger->gains[kind] = ARENA_ARRAY(arena, int64_t, area);
    }
    ledger->arrow_shares = ARENA_ARRAY(arena, int64_t, area);
    ledger->sites.tiles = ARENA_ARRAY(arena, Tile, area);
    ledger->is_listed = ARENA_ARRAY(arena, bool, area);
    ledger->reserved = ARENA_ARRAY(arena, bool, area);
    ledger->marks = ARENA_ARRAY(arena, uint8_t, area);
    ledger->chill = ARENA_ARRAY(arena, uint8_t, area);
    ledger->dwell = ARENA_ARRAY(arena, int64_t, area);
}

static void reset_ledger(Ledger *ledger, const Defense *defense) {
    Size size = defense->layout.size;
    for (; ledger->sites.count > 0; ledger->sites.count--) {
        Tile site = ledger->sites.tiles[ledger->sites.count - 1];
        for (int kind = 0; kind < TOWER_KINDS; kind++)
            ledger->gains[kind][site] = 0;
        ledger->arrow_shares[site] = 0;
        ledger->is_listed[site] = false;
    }
    ledger->maze_risk = 0;
    memset(ledger->chill, 0, (size_t)size_area(size));
    for (int index = 0; index < defense->siege->tower_count; index++) {
        const Tower *tower = &defense->towers[index];
        int chill = defense_towers[tower->kind].chill_percent[tower->rank];
        Tile tiles[MAX_RANGE_TILES];
        int count =
            chill ? defense_tiles_in_range(size, point_of(size, tower->tile), tower->kind, tiles)
                  : 0;
        for (int near = 0; near < count; near++)
            ledger->chill[tiles[near]] = (uint8_t)max_int(ledger->chill[tiles[near]], chill);
    }
}

static void reserve_routes(Ledger *ledger, const Defense *defense, const Plan *plan) {
    for (Tile tile = 0; tile < size_area(defense->layout.size); tile++)
        ledger->reserved[tile] = plan && plan->routes[tile];
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (defense->layout.walked[destination])
            defense_reserve_routes(&defense->layout, defense->fields[GAIT_WALK][destination],
                                   ledger->marks, ledger->reserved);
}

// How much longer, in percent, a wave stays on a chilled tile.
static int delay_percent(int chill) {
    return CHILL_YIELD_PERCENT * chill / (100 - chill);
}

static void set_rates(Lane *lane, int creeps, int train_beats) {
    int speed = defense_creeps[lane->wave.kind].speed;
    int blast = ONE + ONE * (creeps - 1) * SPLASH_BEATS / (train_beats + SPLASH_BEATS) * 2 / 3;
    for (int kind = 0; kind < TOWER_KINDS; kind++) {
        const TowerStats *stats = &defense_towers[kind];
        int64_t victims = stats->traits & SPLASHES ? blast : ONE;
        for (int rank = 0; rank < TOWER_RANKS; rank++) {
            int damage = min_int(defense_damage(kind, rank, lane->wave.kind), lane->wave.health);
            lane->rates[kind][rank] =
                victims * damage * COST_PER_BEAT / speed / stats->reload_ticks;
        }
    }
}

static int64_t damage_of(const Lane *lane, TowerKind kind, int rank, Tile site) {
    int64_t damage = lane->rates[kind][rank] * lane->ledger->exposures[kind].busy[site] / ONE;
    return damage < 4 * lane->health ? damage : 4 * lane->health;
}

// Follows the lane's route, and works out what a tower anywhere along it would do.
static bool study_lane(Lane *lane, Tile spawn, Budget *budget) {
    Ledger *ledger = lane->ledger;
    const Defense *defense = lane->defense;
    const CreepStats *stats = &defense_creeps[lane->wave.kind];
    int spawns = defense->layout.spawns.count, creeps = divide_up(lane->wave.count, spawns);
    int train_beats = defense_wave_ticks(lane->wave) * stats->speed / COST_PER_BEAT / spawns;
    lane->health = (int64_t)creeps * lane->wave.health;
set_rates(lane, creeps, train_beats);
    Walk *walk = &ledger->walk;
    defense_trace_walk(walk, &defense->layout, defense->fields[stats->gait][lane->wave.destination],
                       stats->gait, spawn);
    for (int step = 0; step < walk->count; step++)
        walk->beats[step] +=
            walk->beats[step] * delay_percent(ledger->chill[walk->tiles[step]]) / 100;
    for (int kind = 0; kind < TOWER_KINDS; kind++)
        if (lane->rates[kind][0] > 0 &&
            !defense_expose(&ledger->exposures[kind], defense->layout.size, walk, kind, train_beats,
                            budget))
            return false;
    for (int index = 0; index < defense->siege->tower_count; index++) {
        const Tower *tower = &defense->towers[index];
        lane->damage += damage_of(lane, tower->kind, tower->rank, tower->tile);
    }
    return true;
}

// Frost holds creeps under the fire of other towers: it earns a share of what they all do.
static int64_t chill_damage(const Lane *lane, int rank, Tile site) {
    Size size = lane->defense->layout.size;
    Tile tiles[MAX_RANGE_TILES];
    int count = defense_tiles_in_range(size, point_of(size, site), TOWER_FROST, tiles);
    int delay = delay_percent(defense_towers[TOWER_FROST].chill_percent[rank]);
    int64_t added = 0;
    for (int near = 0; near < count; near++) {
        int64_t dwell = lane->ledger->dwell[tiles[near]];
        int before = dwell ? delay_percent(lane->ledger->chill[tiles[near]]) : delay;
        if (before < delay)
            added += dwell * (delay - before) / (100 + before);
    }
    return added ? lane->damage * (ONE * added / lane->dwell) / ONE : 0;
}

static void credit_site(const Lane *lane, TowerKind kind, Tile site) {
    Ledger *ledger = lane->ledger;
    int index = lane->defense->tower_at[site];
    const Tower *tower = index < 0 ? NULL : &lane->defense->towers[index];
    int rank = tower && tower->kind == kind ? tower->rank + 1 : 0;
    if (rank == TOWER_RANKS || (tower && tower->kind != kind && tower->rank > 0))
        return;
    int64_t had = rank > 0 ? damage_of(lane, kind, rank - 1, site) : 0;
    int64_t added = damage_of(lane, kind, rank, site) - had;
    if (kind == TOWER_FROST)
        added += chill_damage(lane, rank, site);
    ledger->gains[kind][site] += added * lane->risk_per_damage;
    if (kind == TOWER_ARROW && rank == 1)
        ledger->arrow_shares[site] += had * lane->risk_per_damage;
    if (!ledger->is_listed[site])
        ledger->sites.tiles[ledger->sites.count++] = site;
    ledger->is_listed[site] = true;
}

static bool adjoins_a_tower(const Defense *defense, Tile site) {
    Point at = point_of(defense->layout.size, site);
    for (int direction = 0; direction < EIGHT_WAYS; direction++)
        if (defense_tower_at(defense, point_step(at, direction)))
            return true;
    return false;
}

// While a maze is growing, the route moves away from any gun that is not part of it.
static bool may_build_on(const Lane *lane, const Plan *plan, Tile site) {
    const Defense *defense = lane->defense;
    if (defense->tower_at[site] >= 0)
        return true;
    if (!defense_is_site(&defense->layout, site) || lane->ledger->reserved[site] ||
        defense->siege->tower_count == defense->tower_capacity)
        return false;
    return !plan || plan->schedule.count == 0 || defense_creeps[lane->wave.kind].gait == GAIT_FLY ||
           adjoins_a_tower(defense, site);
}

static void credit_sites(Lane *lane, const Plan *plan, Budget *budget) {
    Ledger *ledger = lane->ledger;
    const Walk *walk = &ledger->walk;
    for (int step = 0; step < walk->count; step++)
        lane->dwell += ledger->dwell[walk->tiles[step]] =
            (int64_t)walk->beats[step] * lane->defense->fire[walk->tiles[step]];
    for (int kind = 0; kind < TOWER_KINDS; kind++) {
        const Exposure *exposure = &ledger->exposures[kind];
        if (lane->rates[kind][0] == 0 || !lane->defense->layout.for_sale[kind])
            continue;
        for (int index = 0; index < exposure->count && budget_spend(budget, 4); index++)
            if (may_build_on(lane, plan, exposure->sites[index]))
                credit_site(lane, kind, exposure->sites[index]);
    }
    for (int step = 0; step < walk->count; step++)
        ledger->dwell[walk->tiles[step]] = 0;
}

// Risk is taken to be the stake over the square of the cover, so its slope is over the cube.
// Returns the cover, with ONE for just enough.
static int weigh_lane(Lane *lane, int stake) {
    int cover =
        lane->damage > 30 * lane->health ? 30 * ONE : (int)(ONE * lane->damage / lane->health);
    lane->damage = lane->health * cover / ONE;
    int64_t fear = ONE * (ONE + CALM) / (cover + CALM);
    lane->risk_per_damage = 1 + stake * fear * fear * fear / lane->health;
    if (defense_creeps[lane->wave.kind].gait != GAIT_FLY)
        lane->ledger->maze_risk +=
            lane->risk_per_damage * (lane->damage + lane->health * CALM / ONE);
    return cover;
}

static void study_wave(Market *market, const Defense *defense, const Plan *plan, int index,
                       Budget *budget) {
    // Gold will come in before the later waves do.
    static const int urgency[PREVIEW_WAVES + 1] = {8, 8, 3, 1};
    Wave wave = defense_wave(&defense->layout, index);
    int lives = min_int(wave.count * defense_creeps[wave.kind].toll, 16);
    int stake = lives * urgency[index + 1 - defense->siege->waves_called], least = INT32_MAX;
    for (int spawn = 0; spawn < defense_lane_count(&defense->layout); spawn++) {
        Lane lane = {market->ledger, defense, wave};
        if (!study_lane(&lane, defense_lane_spawn(&defense->layout, spawn), budget))
            return;
        least = min_int(least, weigh_lane(&lane, stake));
        credit_sites(&lane, plan, budget);
    }
    market->threats[market->threat_count++] = (Threat){index, least * 100 / ONE};
}

static void consider(Offer best[DEALS][TOWER_KINDS], Offer offer) {
    Offer *rival = &best[offer.deal][offer.kind];
    if (offer.value > rival->value)
        *rival = offer;
}

static void consider_site(Offer best[DEALS][TOWER_KINDS], const Ledger *ledger,
                          const Defense *defense, Tile site) {
    const Tower *tower = defense_tower_at(defense, point_of(defense->layout.size, site));
    for (int kind = 0; kind < TOWER_KINDS && !(tower && tower->sale_ticks > 0); kind++) {
        int64_t gain = ledger->gains[kind][site];
        if (gain <= 0)
            continue;
        Offer offer = {DEAL_BUILD, kind, site, defense_towers[kind].price[0]};
        if (tower && tower->kind == kind) {
            offer.deal = DEAL_UPGRADE;
            offer.price = defense_towers[kind].price[tower->rank + 1];
        } else if (tower && tower->kind == TOWER_ARROW) {
            offer.deal = DEAL_SWAP;
            offer.price -= defense_refund(defense, tower);
            gain -= ledger->arrow_shares[site];
        } else if (tower) {
            continue;
        }
        offer.value = gain / offer.price;
        consider(best, offer);
    }
}

static TowerKind cheapest_kind(const Layout *layout) {
    int cheapest = TOWER_KINDS;
    for (int kind = 0; kind < TOWER_KINDS; kind++)
        if (layout->for_sale[kind] &&
            (cheapest == TOWER_KINDS ||
             defense_towers[kind].price[0] < defense_towers[cheapest].price[0]))
            cheapest = kind;
    return cheapest;
}

// A wall does little until it is finished, so the next is valued by the best stretch that it
// begins.
static void consider_walls(Offer best[DEALS][TOWER_KINDS], const Ledger *ledger,
                           const Defense *defense, const Schedule *schedule) {
    TowerKind kind = cheapest_kind(&defense->layout);
    Offer offer = {DEAL_WALL, kind, NO_TILE, defense_towers[kind].price[0]};
    int64_t score = schedule->first_score;
    for (int index = 0; index < schedule->count && offer.walls < LONGEST_STRETCH; index++) {
        Stage stage = schedule->stages[index];
        bool stands = defense->tower_at[stage.tile] >= 0;
        if (stands && offer.walls == 0)
            score = stage.score;
        if (stands)
            continue;
        if (offer.walls++ == 0)
            offer.tile = stage.tile;
        int64_t left = ONE * score / stage.score;
        int64_t removed = left < ONE ? ONE - left * left / ONE : 0;
        offer.value =
            1 + ledger->maze_risk * 3 / 4 / ONE * removed / ((int64_t)offer.walls * offer.price);
        consider(best, offer);
    }
}

static int by_value(const void *a, const void *b) {
    const Offer *first = a, *second = b;
    if (first->value != second->value)
        return first->value < second->value ? 1 : -1;
    return (int)(first->deal * TOWER_KINDS + first->kind) -
           (int)(second->deal * TOWER_KINDS + second->kind);
}

void defense_list_offers(Market *market, const Defense *defense, const Plan *plan, Budget *budget) {
    const Siege *siege = defense->siege;
    Ledger *ledger = market->ledger;
    market->offer_count = market->threat_count = 0;
    reset_ledger(ledger, defense);
    reserve_routes(ledger, defense, plan);
    bool fighting = defense_is_fighting(defense);
    for (int wave = siege->waves_called - fighting; wave < siege->waves_called + PREVIEW_WAVES;
         wave++)
        if (wave < siege->waves_called || defense_has_wave(defense, wave))
            study_wave(market, defense, plan, wave, budget);
    Offer best[DEALS][TOWER_KINDS] = {0};
    for (int index = 0; index < ledger->sites.count && budget_spend(budget, 2); index++)
        consider_site(best, ledger, defense, ledger->sites.tiles[index]);
    if (budget->cancelled)
        return;
    if (plan && siege->tower_count < defense->tower_capacity)
        consider_walls(best, ledger, defense, &plan->schedule);
    for (int deal = 0; deal < DEALS; deal++)
        for (int kind = 0; kind < TOWER_KINDS; kind++)
            if (best[deal][kind].value > 0)
                market->offers[market->offer_count++] = best[deal][kind];
    qsort(market->offers, (size_t)market->offer_count, sizeof(Offer), by_value);
}
