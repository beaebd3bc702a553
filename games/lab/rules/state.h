// The lab's world: a map to edit, a query on it, and a walker who tries the answer.
//
// Time passes only under the autopilot. Then a run begins: the search is shown growing, and the
// walker follows what it found. Any edit calls the walker back and ends the run.
#ifndef LAB_RULES_STATE_H
#define LAB_RULES_STATE_H

#include "ai/search.h"
#include "engine/world.h"
#include "lab/level/ends.h"

typedef struct {
    Cost walked;
    int32_t ticks, steps;
} LabRun;

// The options are numbered as their settings' choices are.
typedef struct {
    LabRun run;
    Tile start, goal, walker;
    int32_t directions, smoothing, heuristic;
    int32_t weight; // in millionths
    int32_t mud;    // how many tiles of it
} LabState;

typedef struct {
    LabState *state;
    char *tiles;    // part of the state, in the level's own letters
    Grid grid;      // follows from the tiles
    LabEnds marked; // where the level's markers stand
} Lab;

void *lab_open(World *world);
void lab_refresh(World *world);

PathQuery lab_query(const Lab *lab);
// The choice of `heuristic` that is in force.
int lab_chosen_heuristic(const Lab *lab);
// A smoothed route runs at any angle, however it was found.
Ways lab_walking_ways(const Lab *lab);

#endif
