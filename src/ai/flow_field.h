// A flow field: one Dijkstra search outwards from the goals gives every tile its way there.
#ifndef AI_FLOW_FIELD_H
#define AI_FLOW_FIELD_H

#include "ai/search.h"

typedef struct FlowField FlowField;

FlowField *flow_field_new(Size size, Arena *arena);
void flow_field_build(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count);

// The same, in instalments: `resume` settles about that many more tiles, and is true when none are
// left.
void flow_field_begin(FlowField *field, const Grid *grid, Ways ways, const Tile *goals, int count);
bool flow_field_resume(FlowField *field, const Grid *grid, int tiles);

// To the nearest goal, or COST_UNREACHED.
Cost flow_field_cost(const FlowField *field, Tile tile);
// The first step of a cheapest way; NO_DIRECTION at a goal or where there is no way.
Direction flow_field_direction(const FlowField *field, Tile tile);

int flow_field_settled_count(const FlowField *field);
Tile flow_field_settled(const FlowField *field, int index); // in the order of the search

#endif
