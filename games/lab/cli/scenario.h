// Moving AI scenario files: queries for one map, each with its shortest length.
//
//     version 1
//     BUCKET  MAP  WIDTH  HEIGHT  START-X  START-Y  GOAL-X  GOAL-Y  LENGTH
#ifndef LAB_CLI_SCENARIO_H
#define LAB_CLI_SCENARIO_H

#include "ai/cost_map.h"
#include "engine/level/problems.h"

typedef struct {
    Point from, to;
    double length; // rounded; 0 between different tiles means that there is no route
    int line;
} ScenarioQuery;

typedef struct {
    ScenarioQuery *queries;
    int count;
} Scenario;

// Cuts up `text`. False, with problems, unless every query is sound and for a map of this size.
bool scenario_parse(Scenario *scenario, char *text, Size map, Arena *arena, Problems *problems);

bool scenario_expects_route(const ScenarioQuery *query);
// Whether a cost, which may be COST_UNREACHED, is what the file says, allowing for its rounding.
bool scenario_agrees(const ScenarioQuery *query, Cost cost);

#endif
