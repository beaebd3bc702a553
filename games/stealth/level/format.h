// Stealth levels: their tiles and their `guard` lines.
#ifndef STEALTH_LEVEL_FORMAT_H
#define STEALTH_LEVEL_FORMAT_H

#include "engine/level/level.h"
#include "stealth/level/kind.h"

enum { WALL = '#', START = '@', EXIT = 'E', LOOT = '$', DOOR = '+', HIDEOUT = '%' };
enum { LOW_COVER = '=', LAMP = '*', BELL = 'B', RACK = 'R' };

enum { MAX_GUARDS = 256, MAX_WAYPOINTS = 16, MAX_LOOT = 64, MAX_EXITS = 16, MAX_LAMPS = 2048 };
enum { MAX_BELLS = 16, MAX_RACKS = 16 };

enum {
    STEALTH_GUARDS,
    STEALTH_STONES,
    STEALTH_DIFFICULTY,
    STEALTH_KINDS,
    STEALTH_HEALTH,
    STEALTH_SMOKE,
    STEALTH_DARTS,
    STEALTH_SHOES,
    STEALTH_SMOKE_TURNS,
    STEALTH_SLEEP_TURNS,
    STEALTH_FOG,
    STEALTH_HEARING,
    STEALTH_ALARM,
    STEALTH_DAWN,
    STEALTH_STARTS,
};

// What follows when a guard turns hostile.
enum { ALARM_HUNT, ALARM_LOSE };

// Where along his round, or his sweep, a guard begins.
enum { STARTS_SEEDED, STARTS_FIXED };

// One `guard` line.
typedef struct {
    int kind;
    Point waypoints[MAX_WAYPOINTS];
    Place places[MAX_WAYPOINTS];
    int waypoint_count;
    Direction facing; // at his waypoints, or NO_DIRECTION
} Patrol;

static inline bool stealth_is_walkable(char tile) {
    return tile && tile != WALL && tile != LOW_COVER;
}

// With fixed starts, one answer serves for every seed.
bool stealth_is_puzzle(const Level *level);

// One for each `guard` line. A line with errors has no waypoints.
Patrol *stealth_read_patrols(const Level *level, KindList kinds, Arena *arena, Problems *problems);

#endif
