// How the waves in sight would fare against the towers, and what more fire anywhere would be worth.
//
// A wave's cover is the damage that it can expect, over its health. Its risk is the lives at stake
// over the square of that cover, so the worst-covered wave draws most of the gold.
#ifndef DEFENSE_BRAINS_RISK_H
#define DEFENSE_BRAINS_RISK_H

#include "defense/brains/exposure.h"
#include "defense/rules/waves.h"

enum { MOST_THREATS = PREVIEW_WAVES + 1 };

typedef struct {
    int wave;          // its index
    int cover_percent; // on its weakest lane
    int group;         // whose lane that is
} Threat;

typedef struct {
    Threat waves[MOST_THREATS]; // those in sight
    int count;
} Threats;

// Risk removed, from each threat in turn.
typedef struct {
    int64_t by_threat[MOST_THREATS];
} Relief;

// The risk that a purchase on one tile would remove.
typedef struct {
    Relief gains[TOWER_KINDS]; // by the next rank of the tower there, or the first of another kind
    Relief arrow_share;        // what a first-rank arrow tower there removes already
    bool listed;
} Prospect;

typedef struct {
    Prospect *prospects; // for each tile
    TileList sites;      // those in range of any route
    int64_t ground_risk; // the part that a longer maze would lessen

    Walk walk;
    Exposure exposures[TOWER_KINDS];

    int64_t *dwell; // the beats that the lane in hand spends on a tile, times the fire on it
} Risk;

Risk *defense_new_risk(Size size, Arena *arena);
Threats defense_assess_risk(Risk *risk, const DefenseState *state, Budget *budget);

#endif
