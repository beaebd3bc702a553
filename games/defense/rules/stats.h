// What towers and creeps are made of. Ten ticks make a second.
#ifndef DEFENSE_RULES_STATS_H
#define DEFENSE_RULES_STATS_H

#include "core/point.h"

typedef enum {
    TOWER_ARROW,
    TOWER_SNIPER,
    TOWER_CANNON,
    TOWER_FROST,
    TOWER_FLAK,
    TOWER_KINDS
} TowerKind;

typedef enum {
    CREEP_PLAIN,
    CREEP_FAST,
    CREEP_SWARM,
    CREEP_ARMOURED,
    CREEP_FLYING,
    CREEP_WARY,
    CREEP_BOSS,
    CREEP_KINDS
} CreepKind;

// Which flow field steers a creep: the plain one, one that also prices fire, or the open sky's.
typedef enum { GAIT_WALK, GAIT_WARY, GAIT_FLY, GAITS } Gait;
typedef enum { AIM_FIRST, AIM_LAST, AIM_STRONGEST, AIM_NEAREST, AIMS } Aim;
enum { HITS_GROUND = 1, HITS_AIR = 2, HITS_ALL = 3, SPLASHES = 4, PIERCES = 8 };

enum {
    TICKS_PER_SECOND = 10,
    TOWER_RANKS = 4,
    MUD_WEIGHT = 3,
    CHILL_TICKS = 25,
    SPLASH_RANGE_SQUARED = 2,
    REFUND_PERCENT = 75,
    SALE_TICKS = 30,
    MAX_RANGE_TILES = 121,
};

typedef struct {
    int range_squared, reload_ticks;
    int traits;
    int price[TOWER_RANKS]; // to build, then of each upgrade
    int damage[TOWER_RANKS];
    int chill_percent[TOWER_RANKS];
} TowerStats;

typedef struct {
    Gait gait;
    int speed;  // in path cost a tick; a straight step is COST_STRAIGHT
    int health; // in the first wave
    int armour_percent, bounty_percent;
    int toll;      // the lives that it takes at the goal
    int gap_ticks; // between two of a wave
} CreepStats;

extern const TowerStats defense_towers[TOWER_KINDS];
extern const CreepStats defense_creeps[CREEP_KINDS];
// Each ends with NULL.
extern const char *const defense_tower_names[];
extern const char *const defense_creep_names[];
extern const char *const defense_aim_names[];

// The gold that a tower of this rank, counted from 0, has cost in all.
int defense_worth(TowerKind kind, int rank);
// What one shot does to such a creep, after armour; 0 if it cannot be hit.
int defense_damage(TowerKind kind, int rank, CreepKind victim);
// The whole tiles that a tower reaches in a straight line.
int defense_radius(TowerKind kind);
// The tiles on the board within a tower's range. Returns how many.
int defense_tiles_in_range(Size size, Tile tower, TowerKind kind, Tile *tiles);

#endif
