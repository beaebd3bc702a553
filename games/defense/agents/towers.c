#include "defense/agents/towers.h"

#include <string.h>

enum { NOBODY = -1 };

static void sort_into_blocks(const DefenseState *state) {
    const Crowd *crowd = &state->crowd;
    memset(crowd->first, NOBODY, (size_t)size_area(crowd->blocks) * sizeof *crowd->first);
    for (int index = state->siege->creep_count - 1; index >= 0; index--) {
        Point at = point_of(state->layout.size, state->creeps[index].tile);
        int16_t *first =
            &crowd->first[tile_of(crowd->blocks, (Point){at.x / BLOCK_SIDE, at.y / BLOCK_SIDE})];
        crowd->members[index] = (CrowdMember){at, *first};
        *first = (int16_t)index;
    }
}

// Lists the living creeps of a circle in `found`, and returns how many.
static int find_near(const DefenseState *state, Point centre, int radius, int range_squared) {
    const Crowd *crowd = &state->crowd;
    int left = max_int(centre.x - radius, 0) / BLOCK_SIDE;
    int top = max_int(centre.y - radius, 0) / BLOCK_SIDE;
    int right = min_int((centre.x + radius) / BLOCK_SIDE, crowd->blocks.width - 1);
    int bottom = min_int((centre.y + radius) / BLOCK_SIDE, crowd->blocks.height - 1);
    int count = 0;
    for (Point block = {.y = top}; block.y <= bottom; block.y++)
        for (block.x = left; block.x <= right; block.x++)
            for (int index = crowd->first[tile_of(crowd->blocks, block)]; index != NOBODY;
                 index = crowd->members[index].next)
                if (point_distance_squared(crowd->members[index].at, centre) <= range_squared &&
                    state->creeps[index].health > 0)
                    crowd->found[count++] = index;
    return count;
}

// The way that a creep has left. A wary one is measured without its fear.
static Cost way_left(const DefenseState *state, const Creep *creep) {
    Gait gait = defense_gait(creep) == GAIT_FLY ? GAIT_FLY : GAIT_WALK;
    return flow_field_cost(state->fields[gait][creep->destination], creep->tile) - creep->progress;
}

static int64_t appeal(const DefenseState *state, const Tower *tower, Point from, int index) {
    const Creep *creep = &state->creeps[index];
    switch (tower->aim) {
    case AIM_FIRST: return -way_left(state, creep);
    case AIM_LAST: return way_left(state, creep);
    case AIM_STRONGEST: return creep->health;
    default: return -point_distance_squared(state->crowd.members[index].at, from);
    }
}

static int choose_target(const DefenseState *state, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    Point from = point_of(state->layout.size, tower->tile);
    int count = find_near(state, from, defense_radius(tower->kind), stats->range_squared);
    int target = NOBODY;
    int64_t best = INT64_MIN;
    for (int near = 0; near < count; near++) {
        int index = state->crowd.found[near];
        bool flies = defense_gait(&state->creeps[index]) == GAIT_FLY;
        if (!(stats->traits & (flies ? HITS_AIR : HITS_GROUND)))
            continue;
        int64_t value = appeal(state, tower, from, index);
        if (value > best) {
            best = value;
            target = index;
        }
    }
    return target;
}

static void hit(Tower *tower, Creep *creep) {
    int damage = defense_damage(tower->kind, tower->rank, creep->kind);
    if (damage == 0)
        return;
    tower->dealt += min_int(damage, creep->health);
    tower->kills += damage >= creep->health;
    creep->health -= damage;
    creep->was_hit = true;
    int chill = defense_towers[tower->kind].chill_percent[tower->rank];
    if (chill > 0 && chill >= creep->chill_percent) {
        creep->chill_percent = (uint8_t)chill;
        creep->chill_ticks = CHILL_TICKS;
    }
}

static void shoot(DefenseState *state, Tower *tower, int target) {
    tower->target = state->creeps[target].tile;
    tower->reload_ticks = (uint8_t)defense_towers[tower->kind].reload_ticks;
    if (!(defense_towers[tower->kind].traits & SPLASHES)) {
        hit(tower, &state->creeps[target]);
        return;
    }
    int count = find_near(state, state->crowd.members[target].at, 1, SPLASH_RANGE_SQUARED);
    for (int near = 0; near < count; near++)
        hit(tower, &state->creeps[state->crowd.found[near]]);
}

void defense_fire(DefenseState *state) {
    sort_into_blocks(state);
    for (int index = 0; index < state->siege->tower_count; index++) {
        Tower *tower = &state->towers[index];
        if (tower->reload_ticks > 0)
            tower->reload_ticks--;
        if (tower->reload_ticks > 0 || tower->sale_ticks > 0 || state->siege->creep_count == 0)
            continue;
        int target = choose_target(state, tower);
        if (target != NOBODY)
            shoot(state, tower, target);
    }
}
