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

// One group's share of one spawn.
typedef struct {
    Risk *risk;
    const DefenseState *state;
    Group group;
    int threat;     // its place among the waves in sight
    int64_t health; // of all the creeps that the same towers must kill with it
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
    int speed = defense_creeps[lane->group.kind].speed;
    int64_t bystanders = ONE * (creeps - 1) * SPLASH_BEATS / (train_beats + SPLASH_BEATS);
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        const TowerStats *stats = &defense_towers[kind];
        int64_t hit =
            ONE + (stats->traits & SPLASHES ? bystanders * SPLASH_YIELD_PERCENT / 100 : 0);
        for (int rank = 0; rank < TOWER_RANKS; rank++) {
            int damage = min_int(defense_damage(kind, rank, lane->group.kind), lane->group.health);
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
    const CreepStats *stats = &defense_creeps[lane->group.kind];
    int spawns = layout->spawns.count, creeps = divide_up(lane->group.count, spawns);
    int train_beats = defense_group_ticks(lane->group) * stats->speed / COST_PER_BEAT / spawns;
    set_rates(lane, creeps, train_beats);
    Walk *walk = &risk->walk;
    const FlowField *field = lane->state->fields[stats->gait][lane->group.destination];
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
    if (defense_creeps[lane->group.kind].gait != GAIT_FLY)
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

// The groups on the ground share the towers' time, and so do those in the air.
static int64_t health_beside(const Wave *wave, Group group, int spawns) {
    bool flies = defense_creeps[group.kind].gait == GAIT_FLY;
    int64_t health = 0;
    for (const Group *other = wave->groups; other < wave->groups + wave->group_count; other++)
        if ((defense_creeps[other->kind].gait == GAIT_FLY) == flies)
            health += (int64_t)divide_up(other->count, spawns) * other->health;
    return health;
}

// Returns its cover on its weakest lane.
static int study_group(Lane blank, int urgency, Budget *budget) {
    const Layout *layout = &blank.state->layout;
    int lives = min_int(blank.group.count * defense_creeps[blank.group.kind].toll, MOST_STAKE);
    int least = MOST_COVER * ONE;
    for (int spawn = 0; spawn < defense_lane_count(layout); spawn++) {
        Lane lane = blank;
        if (!study_lane(&lane, defense_lane_spawn(layout, spawn), budget))
            break;
        least = min_int(least, weigh_lane(&lane, lives * urgency));
        credit_sites(&lane, budget);
    }
    return least;
}

static Threat study_wave(Risk *risk, const DefenseState *state, int index, Budget *budget) {
    // More gold will come in before the later waves do.
    static const int urgency[MOST_THREATS] = {8, 8, 3, 1};
    Wave wave = defense_wave(&state->layout, index);
    Threat threat = {index, INT32_MAX};
    for (int group = 0; group < wave.group_count; group++) {
        Lane lane = {risk, state, wave.groups[group], index - defense_first_wave_in_sight(state),
                     health_beside(&wave, wave.groups[group], state->layout.spawns.count)};
        int cover = study_group(lane, urgency[index + 1 - state->siege->waves_called], budget);
        if (cover * 100 / ONE < threat.cover_percent)
            threat = (Threat){index, cover * 100 / ONE, group};
    }
    return threat;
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
