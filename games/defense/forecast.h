// How the waves in sight would fare against the towers, and what more fire anywhere would be worth.
//
// A wave's cover is the damage that it can expect, over its health. Its risk is the lives at stake
// over the square of that cover, so the worst-covered wave draws most of the gold.
#ifndef DEFENSE_FORECAST_H
#define DEFENSE_FORECAST_H

#include "defense/exposure.h"

enum { PREVIEW_WAVES = 3 };

typedef struct {
    int wave;          // its index
    int cover_percent; // on its weakest lane
} Threat;

// The risk that a purchase on one tile would remove.
typedef struct {
    int64_t gains[TOWER_KINDS]; // by the next rank of the tower there, or the first of another kind
    int64_t arrow_share;        // what a first-rank arrow tower there removes already
    bool listed;
} Prospect;

typedef struct {
    Threat threats[PREVIEW_WAVES + 1]; // the wave on the board, if any, and those in the preview
    int threat_count;
    Prospect *prospects; // for each tile
    TileList sites;      // those in range of any route
    int64_t ground_risk; // the part that a longer maze would lessen

    Walk walk;
    Exposure exposures[TOWER_KINDS];
    uint8_t *chill; // in percent
    int64_t *dwell; // the beats that the lane in hand spends on a tile, times the fire on it
} Forecast;

void defense_open_forecast(Forecast *forecast, Size size, Arena *arena);
// Incomplete if cancelled.
void defense_forecast(Forecast *forecast, const Defense *defense, Budget *budget);

#endif
