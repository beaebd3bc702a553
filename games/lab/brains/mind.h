// What the lab's brains know. All of it follows from the world as it stands, so it is search space,
// and one choice leaves no plan for the next.
#ifndef LAB_BRAINS_MIND_H
#define LAB_BRAINS_MIND_H

#include "engine/mind.h"
#include "lab/brains/oversight.h"
#include "lab/rules/state.h"

typedef struct {
    Cost cost; // of walking its route, mud and all; COST_UNREACHED if it found none
    int expanded;
} LabTrial;

typedef struct {
    LabMethod asked, used; // they differ where jump points are ruled out
    bool ready;            // everything below is about the world as it stands
    LabTrial trials[LAB_METHOD_COUNT];
    LabTrial textbook; // A* at weight 1 with the tightest estimate, if it is in use with any other
    bool is_tuned;     // so `textbook` has been run
    Oversight oversight;
    Pathfinder finder; // the search on show: finished, or as far as the run has got
    JumpTable jumps;
    FlowField *field;
    Tile *route, *corners; // with smoothing on, the route runs straight from corner to corner
    int route_count, corner_count;
} LabMind;

void *lab_open_mind(Mind *mind, const World *world);

// What rules out jump points, "mud" or "4 ways"; NULL if nothing does.
const char *lab_jump_obstacle(const Lab *lab);
// How much dearer than the best a method's route is, in percent; only an optimal
// one has 0. Both must have found a route.
int lab_percent_longer(const LabMind *mind, LabMethod method);

#endif
