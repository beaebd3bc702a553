// Iterative deepening: search to one depth, then to the next. There is an answer whenever the nodes
// run out, the shortest win is met first, and each round can order the moves for the next.
#ifndef AI_DEEPENING_H
#define AI_DEEPENING_H

#include "ai/minimax.h"

typedef struct {
    Choices *choices;
    int depth;
    Finding found;
    Line line;
} DeepeningRound;

typedef struct {
    int first, last, step; // depths
    Window window;
    // Sees every round, even one that was cut short, and may reorder its choices. False to stop.
    bool (*go_on)(void *context, const DeepeningRound *round);
    void *context;
} Deepening;

// Also stops once a winner is proved or the nodes run out. Returns the last round.
DeepeningRound deepening_search(Minimax *search, Choices *choices, Deepening plan);

#endif
