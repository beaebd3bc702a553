#include "defense/combat.h"

#include <string.h>

enum { BLOCK_SIDE = 4, NOBODY = -1 };

typedef struct {
    Point at;
    int next; // in the same block
} Member;

struct Crowd {
    Size blocks;
    int16_t *first;
    Member *members; // in the order of the creeps
    int *found;      // the answer to the latest question
};

Crowd *defense_new_crowd(Size size, int creep_capacity, Arena *arena) {
    Crowd *crowd = ARENA_NEW(arena, Crowd);
    crowd->blocks = (Size){divide_up(size.width, BLOCK_SIDE), divide_up(size.height, BLOCK_SIDE)};
    crowd->first = ARENA_ARRAY(arena, int16_t, size_area(crowd->blocks));
    crowd->members = ARENA_ARRAY(arena, Member, creep_capacity);
    crowd->found = ARENA_ARRAY(arena, int, creep_capacity);
    return crowd;
}

static void sort_into_blocks(const Defense *defense) {
    Crowd *crowd = defense->crowd;
    memset(crowd->first, NOBODY, (size_t)size_area(crowd->blocks) * sizeof *crowd->first);
    for (int index = defense->siege->creep_count - 1; index >= 0; index--) {
        Point at = point_of(defense->layout.size, defense->creeps[index].tile);
        int16_t *first =
            &crowd->first[tile_of(crowd->blocks, (Point){at.x / BLOCK_SIDE, at.y / BLOCK_SIDE})];
        crowd->members[index] = (Member){at, *first};
        *first = (int16_t)index;
    }
}

// Lists the living creeps of a circle in `found`, and returns how many.
static int find_near(const Defense *defense, Point centre, int radius, int range_squared) {
    Crowd *crowd = defense->crowd;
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
                    defense->creeps[index].health > 0)
                    crowd->found[count++] = index;
    return count;
}

// The way that a creep has left. A wary one is measured without its fear.
static Cost way_left(const Defense *defense, const Creep *creep) {
    Gait gait = defense_gait(creep) == GAIT_FLY ? GAIT_FLY : GAIT_WALK;
    return flow_field_cost(defense->fields[gait][creep->destination], creep->tile) -
           creep->progress;
}

static int64_t appeal(const Defense *defense, const Tower *tower, Point from, int index) {
    const Creep *creep = &defense->creeps[index];
    switch (tower->aim) {
    case AIM_FIRST: return -way_left(defense, creep);
    case AIM_LAST: return way_left(defense, creep);
    case AIM_STRONGEST: return creep->health;
    default: return -point_distance_squared(defense->crowd->members[index].at, from);
    }
}

static int choose_target(const Defense *defense, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    Point from = point_of(defense->layout.size, tower->tile);
    int count = find_near(defense, from, defense_radius(tower->kind), stats->range_squared);
    int target = NOBODY;
    int64_t best = INT64_MIN;
    for (int near = 0; near < count; near++) {
        int index = defense->crowd->found[near];
        bool flies = defense_gait(&defense->creeps[index]) == GAIT_FLY;
        if (!(stats->traits & (flies ? HITS_AIR : HITS_GROUND)))
            continue;
        int64_t value = appeal(defense, tower, from, index);
        if (value > best) {
            best = value;
            target = index;
        }
    }
    return target;
}

static void hit(const Tower *tower, Creep *creep) {
    int damage = defense_damage(tower->kind, tower->rank, creep->kind);
    if (damage == 0)
        return;
    creep->health -= damage;
    creep->was_hit = true;
    int chill = defense_towers[tower->kind].chill_percent[tower->rank];
    if (chill > 0 && chill >= creep->chill_percent) {
        creep->chill_percent = (uint8_t)chill;
        creep->chill_ticks = CHILL_TICKS;
    }
}

static void shoot(Defense *defense, Tower *tower, int target) {
    tower->target = defense->creeps[target].tile;
    tower->reload_ticks = (uint8_t)defense_towers[tower->kind].reload_ticks;
    if (!(defense_towers[tower->kind].traits & SPLASHES)) {
        hit(tower, &defense->creeps[target]);
        return;
    }
    int count = find_near(defense, defense->crowd->members[target].at, 1, SPLASH_RANGE_SQUARED);
    for (int near = 0; near < count; near++)
        hit(tower, &defense->creeps[defense->crowd->found[near]]);
}

void defense_fire(Defense *defense) {
    sort_into_blocks(defense);
    for (int index = 0; index < defense->siege->tower_count; index++) {
        Tower *tower = &defense->towers[index];
        if (tower->reload_ticks > 0)
            tower->reload_ticks--;
        if (tower->reload_ticks > 0 || tower->sale_ticks > 0 || defense->siege->creep_count == 0)
            continue;
        int target = choose_target(defense, tower);
        if (target != NOBODY)
            shoot(defense, tower, target);
    }
}
