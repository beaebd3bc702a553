#include "defense/brains/risk.h"

enum {
    ONE = 1024,          // in fixed point
    CALM = ONE * 3 / 10, // added to a wave's cover, so that having none is a finite risk
    MOST_COVER = 30,     // more is no safer
    MOST_STAKE = 16,     // in lives
    SPLASH_BEATS = 25,   // the length of a train that one blast hits
    SPLASH_YIELD_PERCENT = 66,
    CHILL_YIELD_PERCENT = 80, // frost catches only part of a wave
    NODES_A_SITE = 4,
};

// One wave's share of one spawn.
typedef struct {
    Risk *risk;
    const DefenseState *state;
    Wave wave;
    int threat;                              // its place among the waves in sight
    int64_t health;                          // of all its creeps
    int64_t rates[TOWER_KINDS][TOWER_RANKS]; // damage a beat, times ONE
    int64_t damage;                          // expected of the towers that stand
    int64_t risk_per_damage, dwell;
} Lane;

Risk *defense_new_risk(Size size, Arena *arena) {
    Risk *risk = ARENA_NEW(arena, Risk);
    int area = size_area(size);
    risk->prospects = ARENA_ARRAY(arena, Prospect, area);
    risk->sites.tiles = ARENA_ARRAY(arena, Tile, area);
    defense_open_walk(&risk->walk, size, arena);
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++)
        defense_open_exposure(&risk->exposures[kind], size, arena);

    risk->dwell = ARENA_ARRAY(arena, int64_t, area);
    return risk;
}

// How much longer, in percent, a wave stays on a chilled tile.
static int delay_percent(int chill) {
    return CHILL_YIELD_PERCENT * chill / (100 - chill);
}

static void set_rates(Lane *lane, int creeps, int train_beats) {
    int speed = defense_creeps[lane->wave.kind].speed;
    int64_t bystanders = ONE * (creeps - 1) * SPLASH_BEATS / (train_beats + SPLASH_BEATS);
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        const TowerStats *stats = &defense_towers[kind];
        int64_t hit =
            ONE + (stats->traits & SPLASHES ? bystanders * SPLASH_YIELD_PERCENT / 100 : 0);
        for (int rank = 0; rank < TOWER_RANKS; rank++) {
            int damage = min_int(defense_damage(kind, rank, lane->wave.kind), lane->wave.health);
            lane->rates[kind][rank] = hit * damage * COST_PER_BEAT / speed / stats->reload_ticks;
        }
    }
}

static int64_t damage_of(const Lane *lane, TowerKind kind, int rank, Tile site) {
    int64_t damage = lane->rates[kind][rank] * lane->risk->exposures[kind].busy[site] / ONE;
    return damage < MOST_COVER * lane->health ? damage : MOST_COVER * lane->health;
}

// Follows the lane's route, and works out what a tower anywhere along it would do.
static bool study_lane(Lane *lane, Tile spawn, Budget *budget) {
    Risk *risk = lane->risk;
    const Layout *layout = &lane->state->layout;
    const CreepStats *stats = &defense_creeps[lane->wave.kind];
    int spawns = layout->spawns.count, creeps = divide_up(lane->wave.count, spawns);
    int train_beats = defense_wave_ticks(lane->wave) * stats->speed / COST_PER_BEAT / spawns;
    lane->health = (int64_t)creeps * lane->wave.health;
    set_rates(lane, creeps, train_beats);
    Walk *walk = &risk->walk;
    const FlowField *field = lane->state->fields[stats->gait][lane->wave.destination];
    defense_trace_walk(walk, layout, field, stats->gait, spawn);
    for (int step = 0; step < walk->count; step++)
        walk->beats[step] +=
            walk->beats[step] * delay_percent(lane->state->chill[walk->tiles[step]]) / 100;
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++)
        if (lane->rates[kind][0] > 0 &&
            !defense_expose(&risk->exposures[kind], layout->size, walk, kind, train_beats, budget))
            return false;
    for (int index = 0; index < lane->state->siege->tower_count; index++) {
        const Tower *tower = &lane->state->towers[index];
        lane->damage += damage_of(lane, tower->kind, tower->rank, tower->tile);
    }
    if (lane->damage > MOST_COVER * lane->health)
        lane->damage = MOST_COVER * lane->health;
    return true;
}

// Risk goes with one over the cover squared, so its slope goes with one over the cube. Returns the
// cover, with ONE for just enough.
static int weigh_lane(Lane *lane, int stake) {
    int cover = (int)(ONE * lane->damage / lane->health);
    if (cover == MOST_COVER * ONE)
        return cover;
    int64_t fear = ONE * (ONE + CALM) / (cover + CALM);
    lane->risk_per_damage = 1 + stake * fear * fear * fear / lane->health;
    if (defense_creeps[lane->wave.kind].gait != GAIT_FLY)
        lane->risk->ground_risk +=
            lane->risk_per_damage * (lane->damage + lane->health * CALM / ONE) / 2;
    return cover;
}

// Frost holds creeps under the fire of other towers, so it earns a share of what they all do.
static int64_t chill_damage(const Lane *lane, int rank, Tile site) {
    Tile tiles[MAX_RANGE_TILES];
    int count = defense_tiles_in_range(lane->state->layout.size, site, TOWER_FROST, tiles);
    int delay = delay_percent(defense_towers[TOWER_FROST].chill_percent[rank]);
    int64_t added = 0;
    for (int near = 0; near < count; near++) {
        int64_t dwell = lane->risk->dwell[tiles[near]];
        int before = dwell ? delay_percent(lane->state->chill[tiles[near]]) : delay;
        if (before < delay)
            added += dwell * (delay - before) / (100 + before);
    }
    return added ? lane->damage * (ONE * added / lane->dwell) / ONE : 0;
}

static void credit_site(const Lane *lane, TowerKind kind, Tile site) {
    int index = lane->state->tower_at[site];
    const Tower *tower = index < 0 ? NULL : &lane->state->towers[index];
    int rank = tower && tower->kind == kind ? tower->rank + 1 : 0;
    if (rank == TOWER_RANKS)
        return;
    int64_t had = rank > 0 ? damage_of(lane, kind, rank - 1, site) : 0;
    int64_t added = damage_of(lane, kind, rank, site) - had;
    if (kind == TOWER_FROST)
        added += chill_damage(lane, rank, site);
    Prospect *prospect = &lane->risk->prospects[site];
    prospect->gains[kind].by_threat[lane->threat] += added * lane->risk_per_damage;
    if (kind == TOWER_ARROW && rank == 1)
        prospect->arrow_share.by_threat[lane->threat] += had * lane->risk_per_damage;
    if (!prospect->listed)
        lane->risk->sites.tiles[lane->risk->sites.count++] = site;
    prospect->listed = true;
}

static void credit_sites(Lane *lane, Budget *budget) {
    Risk *risk = lane->risk;
    const Walk *walk = &risk->walk;
    for (int step = 0; step < walk->count; step++) {
        Tile tile = walk->tiles[step];
        risk->dwell[tile] = (int64_t)walk->beats[step] * lane->state->fire[tile];
        lane->dwell += risk->dwell[tile];
    }
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        const Exposure *exposure = &risk->exposures[kind];
        if (lane->rates[kind][0] == 0 || !lane->state->layout.for_sale[kind])
            continue;
        for (int index = 0; index < exposure->count && budget_spend(budget, NODES_A_SITE); index++)
            credit_site(lane, kind, exposure->sites[index]);
    }
    for (int step = 0; step < walk->count; step++)
        risk->dwell[walk->tiles[step]] = 0;
}

static Threat study_wave(Risk *risk, const DefenseState *state, int index, Budget *budget) {
    // More gold will come in before the later waves do.
    static const int urgency[MOST_THREATS] = {8, 8, 3, 1};
    Wave wave = defense_wave(&state->layout, index);
    int lives = min_int(wave.count * defense_creeps[wave.kind].toll, MOST_STAKE);
    int stake = lives * urgency[index + 1 - state->siege->waves_called];
    int least = MOST_COVER * ONE;
    for (int spawn = 0; spawn < defense_lane_count(&state->layout); spawn++) {
        Lane lane = {risk, state, wave, index - defense_first_wave_in_sight(state)};
        if (!study_lane(&lane, defense_lane_spawn(&state->layout, spawn), budget))
            break;
        least = min_int(least, weigh_lane(&lane, stake));
        credit_sites(&lane, budget);
    }
    return (Threat){index, least * 100 / ONE};
}

Threats defense_assess_risk(Risk *risk, const DefenseState *state, Budget *budget) {
    while (risk->sites.count > 0)
        risk->prospects[risk->sites.tiles[--risk->sites.count]] = (Prospect){0};

    risk->ground_risk = 0;

    Threats threats = {0};
    for (int wave = defense_first_wave_in_sight(state); wave < defense_end_of_waves_in_sight(state);
         wave++)
        threats.waves[threats.count++] = study_wave(risk, state, wave, budget);
    return threats;
}
