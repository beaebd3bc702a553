// What an autopilot means to do, and the compass that tells it which way is forward.
#ifndef STEALTH_BRAINS_PLAN_H
#define STEALTH_BRAINS_PLAN_H

#include "stealth/rules/state.h"

enum { HORIZON = 96, MAX_PLAN_STEPS = 256, NO_WAY = 1 << 20 };

typedef enum {
    PURPOSE_STUCK,
    PURPOSE_RUSH,
    PURPOSE_STROLL,
    PURPOSE_SLIP_THROUGH,
    PURPOSE_EDGE_CLOSER,
    PURPOSE_BIDE,
    PURPOSE_DECOY,
    PURPOSE_AMBUSH,
    PURPOSE_TOOL, // smoke or a dart
    PURPOSE_ESCAPE,
    PURPOSE_DASH,
    PURPOSE_RAID,
} Purpose;

typedef enum {
    HAZARD_UNKNOWN, // the forecast does not reach so far
    HAZARD_NONE,
    HAZARD_WATCHED,
    HAZARD_TRAP, // unseen to the end, but with no getting away from there
} HazardKind;

// What the ghost foresaw on the shortest way to its goal, were it to take that instead of a step.
typedef struct {
    HazardKind kind;
    Tile tile;
    int16_t turns; // until it would be there
    int16_t guard; // who would see it, or -1
} Hazard;

typedef struct {
    Command command;
    bool running;
    Point at;          // where it leaves the thief
    uint32_t expected; // the guards' fingerprint just before it, or 0 if not forecast
    Hazard hazard;
} PlanStep;

typedef struct {
    Purpose purpose;
    Point start;
    PlanStep steps[MAX_PLAN_STEPS];
    int count, next;
    Heist foreseen; // at the end of a raid
} Plan;

void stealth_begin_plan(Plan *plan, Purpose purpose, Point start);
Point stealth_plan_end(const Plan *plan);
// A step to a neighbouring tile, or a wait on the same one.
Command stealth_step_towards(Point from, Point to);
PlanStep *stealth_plan_step(Plan *plan, Point to, bool running);
PlanStep *stealth_plan_command(Plan *plan, Command command);
// The command for its next step.
Command stealth_follow_plan(Plan *plan, const StealthState *game);
// The index of the step that this intent begins, or -1 if it is none of the plan's.
int stealth_step_in_hand(const Plan *plan, Command intent);

// Steps from every tile to the nearest loot, or to an exit once there is none left.
typedef struct {
    Bfs *flood;
    int loot; // that the thief held when it was made
} Compass;

// Spreads a flood from its sources over the whole floor.
void stealth_flood_floor(Bfs *flood, const StealthState *game, Budget *budget);
void stealth_set_compass(Compass *compass, const StealthState *game, Budget *budget);
// NO_WAY if there is none.
int stealth_steps_to_go(const Compass *compass, const StealthState *game, Point from);

#endif
