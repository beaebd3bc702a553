// A wave, and the line of a level file that describes one.
#ifndef DEFENSE_LEVEL_WAVE_H
#define DEFENSE_LEVEL_WAVE_H

#include "core/tile_list.h"
#include "defense/level/format.h"
#include "defense/rules/stats.h"
#include "engine/level/setting.h"

// What creeps are bound for: whichever goal is nearest, those marked 1 to 9, or those marked E.
enum { ANY_GOAL = 0, GOAL_E = 10, DESTINATIONS };

typedef struct {
    CreepKind kind;
    int count, destination;
    int health, bounty; // of each creep
} Group;

// Its groups enter side by side, each at its own pace.
typedef struct {
    Group groups[MAX_GROUPS];
    int group_count;
    int delay_seconds; // from when the wave before has entered
} Wave;

extern const char *const defense_goal_names[]; // by destination; ends with NULL

// KIND COUNT [GOAL] [and KIND COUNT [GOAL]]... [delay SECONDS]. `goals` are the map's, by
// destination. False if it has reported an error.
bool defense_read_wave(Wave *wave, SettingLine line, const TileList *goals, Problems *problems);
int defense_wave_creeps(const Wave *wave);
// The kind of its creeps, or "mixed".
const char *defense_wave_name(const Wave *wave);

#endif
