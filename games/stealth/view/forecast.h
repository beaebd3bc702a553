// A guard's coming turn, played through the real rules in a copy. His Next line, his panel and his
// x-ray all read the record that this leaves.
#ifndef STEALTH_VIEW_FORECAST_H
#define STEALTH_VIEW_FORECAST_H

#include "engine/paint_utility.h"
#include "engine/scene.h"
#include "stealth/rules/state.h"

typedef struct {
    StealthState *game;          // just after that turn
    const Guard *before, *after; // in the real game, and in that one
    int index;
    bool happens; // false if the game ends first, or he is out cold by then
    SteeringLog steering;
    uint64_t revision;  // of the world that it is for
    const Brain *brain; // whose move it allows for; with none, the thief waits
} Forecast;

// Brings it up to date, if it is not.
void stealth_forecast(Forecast *forecast, const Scene *scene, int index);
// NULL if no tree decides that turn.
const BehaviourTree *stealth_forecast_tree(const Forecast *forecast);
// Whether he follows a route of A*'s in it.
bool stealth_forecast_walks(const Forecast *forecast);
// Whether he scores his options in it, and how.
bool stealth_forecast_choice(const Forecast *forecast, UtilityChoice *choice);

#endif
