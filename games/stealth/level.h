// Stealth levels: their tiles, their `guard` lines, and what makes one playable.
#ifndef STEALTH_LEVEL_H
#define STEALTH_LEVEL_H

#include "engine/game.h"
#include "stealth/cast.h"

enum { WALL = '#', START = '@', EXIT = 'E', LOOT = '$', DOOR = '+', HIDEOUT = '%' };
enum { LOW_COVER = '=', LAMP = '*' };

enum { MAX_GUARDS = 256, MAX_WAYPOINTS = 16, MAX_LOOT = 64, MAX_EXITS = 16, MAX_LAMPS = 2048 };

enum { STEALTH_GUARDS, STEALTH_STONES, STEALTH_DIFFICULTY };

// One `guard` line.
typedef struct {
    GuardKind kind;
    Point waypoints[MAX_WAYPOINTS];
    Place places[MAX_WAYPOINTS];
    int waypoint_count;
    Direction facing; // at his waypoints, or NO_DIRECTION
} Patrol;

extern const TileKind stealth_tiles[];
extern const Setting stealth_settings[];

static inline bool stealth_is_walkable(char tile) {
    return tile && tile != WALL && tile != LOW_COVER;
}

// One for each `guard` line. A line with errors has no waypoints.
Patrol *stealth_read_patrols(const Level *level, Arena *arena, Problems *problems);

void stealth_validate(const Level *level, Problems *problems);
void stealth_furnish(Level *level);

// Room for six rooms.
enum { LEAST_RANDOM_WIDTH = 22, LEAST_RANDOM_HEIGHT = 15 };

void stealth_generate(Level *level, Random *random);

#endif
