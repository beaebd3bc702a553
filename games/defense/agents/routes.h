// The flow fields that steer creeps, and the routes that can be read from them.
#ifndef DEFENSE_AGENTS_ROUTES_H
#define DEFENSE_AGENTS_ROUTES_H

#include "ai/flow_field.h"
#include "defense/level/layout.h"

// Builds the field that leads to a destination over any grid.
void defense_build_field(FlowField *field, const Layout *layout, const Grid *grid, int destination);

// What a step takes, in the units of a creep's speed. Mud slows a walker; fear does not.
int defense_step_cost(const Layout *layout, Gait gait, Tile from, Direction direction);
// The walk from the nearest spawn, in tiles.
int defense_shortest_route(const Layout *layout, const FlowField *field);
// Whether any spawn has no way.
bool defense_is_sealed(const Layout *layout, const FlowField *field);
// Writes a direction plus one on every tile of the route from each spawn, and 0 elsewhere.
void defense_mark_routes(const Layout *layout, const FlowField *field, uint8_t *marks);
// Adds to `reserved` the tiles where a tower would change those routes. Overwrites `marks`.
void defense_reserve_routes(const Layout *layout, const FlowField *field, uint8_t *marks,
                            bool *reserved);

#endif
