// The lab's brains differ only in which search they show and follow. Each runs all five, for the
// table that compares them.
#ifndef LAB_BRAINS_H
#define LAB_BRAINS_H

#include "ai/flow_field.h"
#include "lab/pathfinder.h"
#include "lab/rules.h"

typedef struct {
    Cost cost; // of walking its route, mud and all; COST_UNREACHED if it found none
    int expanded;
} LabTrial;

typedef struct {
    LabMethod asked, used; // they differ where jump points are ruled out
    bool ready;            // everything below is about the world as it stands
    LabTrial trials[LAB_METHOD_COUNT];
    Pathfinder finder; // the search on show: finished, or as far as the run has got
    JumpTable jumps;
    FlowField *field;
    Tile *route, *corners; // with smoothing on, the route runs straight from corner to corner
    int route_count, corner_count;
} LabMind;

extern const Brain lab_brains[LAB_METHOD_COUNT + 1];

void *lab_open_mind(Mind *mind, const World *world);

// What rules out jump points, "mud" or "4 ways"; NULL if nothing does.
const char *lab_jump_obstacle(const Lab *lab);

#endif
