// Why a finished search missed the shortest route. The flow field knows the true cost from every
// tile, so it can say which estimates were too high and where the search went wrong.
#ifndef LAB_BRAINS_OVERSIGHT_H
#define LAB_BRAINS_OVERSIGHT_H

#include "ai/flow_field.h"
#include "lab/brains/pathfinder.h"

typedef enum {
    OVERSIGHT_NONE,
    OVERSIGHT_LEFT_OPEN,    // the search ended with the tile still waiting
    OVERSIGHT_CLOSED_EARLY, // A* expanded the tile by a dear way, and never went back
    OVERSIGHT_BLIND, // it saw the whole route, but does not compare costs; no tile is to blame
} OversightKind;

typedef struct {
    OversightKind kind;
    Tile tile;      // on the shortest route
    Tile *shortest; // with room for every tile of the grid
    int shortest_count;
} Oversight;

// The finder must have found a route that is dearer than the field's.
void oversight_find(Oversight *oversight, const Pathfinder *finder, const FlowField *field);
// Whether A* has reached the tile, and takes the rest to cost more than it does.
bool oversight_overestimates(const Pathfinder *finder, const FlowField *field, Tile tile);

#endif
