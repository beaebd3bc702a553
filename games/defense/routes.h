// The flow fields that steer creeps. They are rebuilt when the towers change, never for a tick.
#ifndef DEFENSE_ROUTES_H
#define DEFENSE_ROUTES_H

#include "defense/rules.h"

void defense_open_routes(Defense *defense, Arena *arena);
// Brings everything up to date with the list of towers.
void defense_reroute(Defense *defense);
// The same, when only a rank has changed.
void defense_reprice_fire(Defense *defense);
// Builds the field that leads to a destination over any grid.
void defense_build_field(FlowField *field, const Layout *layout, const Grid *grid, int destination);

// What a step takes, in the units of a creep's speed. Mud slows a walker; fear does not.
int defense_step_cost(const Layout *layout, Gait gait, Tile from, Direction direction);
// The walk from the nearest spawn, in tiles.
int defense_shortest_route(const Layout *layout, const FlowField *field);
// That of the wave on the board, or else of the next that walks; and their shortest route.
int defense_walkers_destination(const Defense *defense);
int defense_present_route(const Defense *defense);
// Writes a direction plus one on every tile of the route from each spawn, and 0 elsewhere.
void defense_mark_routes(const Layout *layout, const FlowField *field, uint8_t *marks);
// Adds to `reserved` the tiles where a tower would change those routes. Overwrites `marks`.
void defense_reserve_routes(const Layout *layout, const FlowField *field, uint8_t *marks,
                            bool *reserved);

// The tiles on the board within a tower's range of a point. Returns how many.
enum { MAX_RANGE_TILES = 121 };
int defense_tiles_in_range(Size size, Point centre, TowerKind kind, Tile *tiles);

#endif
