// Time under fire, the measure behind every brain: how long a wave would keep a tower busy.
//
// A wave is a train of creeps, and a tower shoots from the moment the first comes into range until
// the last has left. So a route that comes past again after the train has gone is worth far more
// than one that merely lingers, which is why mazes wind back on themselves.
#ifndef DEFENSE_BRAINS_EXPOSURE_H
#define DEFENSE_BRAINS_EXPOSURE_H

#include "defense/agents/routes.h"

// Times are in beats: a creep takes this many to cross a tile of floor.
enum { BEATS_PER_TILE = 10, COST_PER_BEAT = COST_STRAIGHT / BEATS_PER_TILE };
// With more spawns than this, an even sample stands for them all.
enum { MAX_LANES = 4 };

// The route from one spawn, without its goal.
typedef struct {
    Tile *tiles;
    int32_t *beats; // spent on each
    int count;
} Walk;

typedef struct {
    int32_t *busy;  // for each tile, the beats that a tower there would spend shooting
    int32_t *until; // when it would next be idle
    Tile *sites;    // the tiles where that is more than none
    int count;
} Exposure;

int defense_lane_count(const Layout *layout);
Tile defense_lane_spawn(const Layout *layout, int lane);

void defense_open_walk(Walk *walk, Size size, Arena *arena);
void defense_trace_walk(Walk *walk, const Layout *layout, const FlowField *field, Gait gait,
                        Tile spawn);

void defense_open_exposure(Exposure *exposure, Size size, Arena *arena);
// For towers of one kind, and a train that takes `train_beats` to pass. False if cancelled.
bool defense_expose(Exposure *exposure, Size size, const Walk *walk, TowerKind kind,
                    int train_beats, Budget *budget);

#endif
