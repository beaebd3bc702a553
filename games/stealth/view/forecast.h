// A guard's coming turn, played through the real rules in a copy. His Next line, his panel and his
// x-ray all read the record that this leaves.
#ifndef STEALTH_VIEW_FORECAST_H
#define STEALTH_VIEW_FORECAST_H

#include "engine/scene.h"
#include "stealth/rules/state.h"

typedef struct {
    StealthState *game;          // just after that turn
    const Guard *before, *after; // in the real game, and in that one
    const Kind *kind;
    int index;
    bool happens; // false if the game ends first, or he is out cold by then
    bool thinks;  // false also while he reels
    Thought thought;
    uint64_t revision;  // of the world that it is for
    const Brain *brain; // whose move it allows for; with none, the thief waits
} Forecast;

// Brings it up to date, if it is not.
void stealth_forecast(Forecast *forecast, const Scene *scene, int index);
// Whether he follows a route of A*'s in it.
bool stealth_forecast_walks(const Forecast *forecast);
// What he does in it; NULL if nothing.
const Deed *stealth_forecast_deed(const Forecast *forecast);
// What a node weighed in it; NULL if it is no chooser, or was not reached.
const Weighing *stealth_forecast_weighing(const Forecast *forecast, int node);

static inline const Chooser *forecast_chooser(const Forecast *forecast, const Weighing *weighing) {
    return forecast->kind->meanings[weighing->node].chooser;
}

// Of an option, a state or a planner's action.
static inline const char *forecast_choice_name(const Forecast *forecast, int node, int choice) {
    const BehaviourTree *tree = &forecast->kind->tree;
    return tree->nodes[behaviour_tree_child(tree, node, choice)].name;
}

#endif
