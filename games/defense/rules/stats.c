#include "defense/rules/stats.h"

#include <math.h>

// clang-format off
const TowerStats defense_towers[TOWER_KINDS] = {
    //             range² reload  traits                  price              damage               chill
    [TOWER_ARROW]  = { 6,   5, HITS_ALL,               { 5, 15, 35,  80}, { 3,  13,  38,  98}},
    [TOWER_SNIPER] = {26,  20, HITS_GROUND | PIERCES,  {25, 40, 80, 160}, {36,  96, 220, 480}},
    [TOWER_CANNON] = { 8,  15, HITS_GROUND | SPLASHES, {20, 35, 70, 140}, {20,  58, 140, 320}},
    [TOWER_FROST]  = { 6,  10, HITS_ALL | SPLASHES,    {15, 20, 35,  60}, { 2,   6,  14,  30}, {30, 40, 50, 60}},
    [TOWER_FLAK]   = {13,   4, HITS_AIR,               {15, 30, 60, 120}, {16,  52, 130, 300}},
};

const CreepStats defense_creeps[CREEP_KINDS] = {
    //                  gait       speed health armour bounty toll gap
    [CREEP_PLAIN]    = {GAIT_WALK,   600,  20,    0,    100,  1,   4},
    [CREEP_FAST]     = {GAIT_WALK,  1100,  13,    0,    100,  1,   3},
    [CREEP_SWARM]    = {GAIT_WALK,   700,   9,    0,     40,  1,   1},
    [CREEP_ARMOURED] = {GAIT_WALK,   450,  20,   80,    125,  1,   5},
    [CREEP_FLYING]   = {GAIT_FLY,    500,  10,    0,    125,  1,   6},
    [CREEP_WARY]     = {GAIT_WARY,   700,  19,    0,    100,  1,   4},
    [CREEP_BOSS]     = {GAIT_WALK,   400, 150,   50,   1200,  8,  30},
};
// clang-format on

const char *const defense_tower_names[] = {"arrow", "sniper", "cannon", "frost", "flak", NULL};
const char *const defense_creep_names[] = {"plain",  "fast", "swarm", "armoured",
                                           "flying", "wary", "boss",  NULL};
const char *const defense_aim_names[] = {"first", "last", "strongest", "nearest", NULL};

int defense_worth(TowerKind kind, int rank) {
    int worth = 0;
    for (int step = 0; step <= rank; step++)
        worth += defense_towers[kind].price[step];
    return worth;
}

int defense_damage(TowerKind kind, int rank, CreepKind victim) {
    const TowerStats *tower = &defense_towers[kind];
    const CreepStats *creep = &defense_creeps[victim];
    if (!(tower->traits & (creep->gait == GAIT_FLY ? HITS_AIR : HITS_GROUND)))
        return 0;
    int armour = tower->traits & PIERCES ? 0 : creep->armour_percent;
    return divide_up(tower->damage[rank] * (100 - armour), 100);
}

int defense_radius(TowerKind kind) {
    return (int)sqrt(defense_towers[kind].range_squared);
}

int defense_tiles_in_range(Size size, Tile tower, TowerKind kind, Tile *tiles) {
    Point centre = point_of(size, tower);
    int radius = defense_radius(kind), count = 0;
    int bottom = min_int(centre.y + radius, size.height - 1);
    for (int y = max_int(centre.y - radius, 0); y <= bottom; y++) {
        int reach = radius, rise = y - centre.y;
        while (reach * reach + rise * rise > defense_towers[kind].range_squared)
            reach--;
        int right = min_int(centre.x + reach, size.width - 1);
        for (int x = max_int(centre.x - reach, 0); x <= right; x++)
            tiles[count++] = tile_of(size, (Point){x, y});
    }
    return count;
}
