// A search through space and time. The guards are played forward with the thief taken out, which
// says who will watch each tile on each turn; a flood over (tile, turn) then finds the gaps.
#ifndef STEALTH_FORECAST_H
#define STEALTH_FORECAST_H

#include "stealth/plan.h"

// A plan must end where the thief could go on evading for this many turns.
enum { SAFETY_MARGIN = 30 };

// A node is a tile of the window at a turn from 0 to HORIZON.
typedef struct {
    Stealth *future;
    Budget *budget; // its owner sets this, and the future's, before use
    Rect window;    // around the thief
    int area;
    bool *watched;
    uint8_t *lasts;  // how many more turns he could stay unseen, up to SAFETY_MARGIN
    uint8_t *victim; // 1 + the Direction of a guard who could be knocked out from here
    uint32_t fingerprints[HORIZON + 1];
    Bfs flood;
} Forecast;

// The best place that a flood found.
typedef struct {
    int32_t node; // -1 if nowhere is safe
    int turn, steps_to_go;
} Foothold;

void stealth_open_forecast(Forecast *forecast, const Level *level, Arena *arena);
// Makes `future` a copy of the game, holding the guards who could matter.
void stealth_rewind_forecast(Forecast *forecast, const Stealth *game, Random dice);
// Plays `future` on to the horizon.
void stealth_foresee(Forecast *forecast);
// The safe node nearest to the goal, and the earliest of those, no sooner than `first_turn`.
Foothold stealth_find_foothold(Forecast *forecast, const Compass *compass, int first_turn);
// Appends the way to a node that the flood has reached.
void stealth_plan_way_to(Plan *plan, const Forecast *forecast, int32_t node);

Point stealth_node_point(const Forecast *forecast, int32_t node);
int32_t stealth_node_at(const Forecast *forecast, Point at, int turn);
// Sums up the guards in the window. Never 0.
uint32_t stealth_fingerprint(const Forecast *forecast, const Stealth *game);

#endif
