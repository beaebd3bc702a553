// Breadth-first floods over the moves that a lemming can really make, forwards or backwards.
//
// A node is a tile in one of several layers: a layer for each mix of talents, and for climbers two
// more, for clinging to a wall on either side. No move leaves its mix, so one flood from a job
// serves walkers, climbers and floaters at once. An edge is one tick of `march_step`, after turning
// round if need be, that is not the start of a death.
#ifndef LEMMINGS_AGENTS_FLOOD_H
#define LEMMINGS_AGENTS_FLOOD_H

#include "ai/bfs.h"
#include "core/budget.h"
#include "lemmings/rules/march.h"

enum { NO_NODE = -1, ROUTE_STEPS = 64 };

// The next steps to a job. Only the way to face at each is a choice, so that is all it holds.
typedef struct {
    uint64_t leftward; // a bit for each step, the next one lowest
    int32_t length;
    int32_t end;   // the flood's node at which they end
    int32_t edits; // of the cave, when they were last known to be safe
    int32_t padding;
} Route;

typedef struct {
    Bfs bfs;
    const Cave *cave;
    bool backwards;
    uint16_t *wanted; // the goals: how many lemmings or jobs are sought at each node
    Budget *budget;   // optional; a flood dries up when it runs out
} Flood;

// Makes room for every mix of the talents given.
void flood_prepare(Flood *flood, const Cave *cave, int talents, Arena *arena);

int32_t flood_node(const Flood *flood, Body body);
Body flood_body(const Flood *flood, int32_t node);

// Starts a flood backwards from a job, with a bit in `mixes` for each mix of talents to serve.
void flood_from_job(Flood *flood, Point site, unsigned mixes);
// Starts a flood forwards, whose sources are then added.
void flood_from_lemmings(Flood *flood);
void flood_add_lemming(Flood *flood, Body body);

// Goes on until this many wanted nodes have been expanded, or there is nowhere left to go.
void flood_find_wanted(Flood *flood, int count);
// Goes on until it has expanded this body's node; false if it never does.
bool flood_find_body(Flood *flood, Body body);
void flood_fill(Flood *flood);

// BFS_UNREACHED if it was not.
int flood_steps(const Flood *flood, Body body);
// The first steps to the job, from a body that a backward flood has reached.
Route flood_route(const Flood *flood, Body body);
// Takes a route's next step.
Body flood_follow(const Cave *cave, Body body, Route *route);

#endif
