// What a finished game has earned, as the result card tells it.
#ifndef UI_PLAY_RECKONING_H
#define UI_PLAY_RECKONING_H

#include "engine/medals.h"

typedef enum {
    PAR_NONE, // the game has none, or nobody is there to match it
    PAR_WORKING,
    PAR_KNOWN,
    PAR_TOO_LONG,
} ParState;

// Zeroed when a game starts.
typedef struct {
    bool is_counted; // in the tally, and in what a brain has learned
    bool is_scored;  // in the score file
    Feat feat;
    bool had_best; // before this game ended
    Feat best;
    Medals held;   // before this game ended
    Medals earned; // by it
    ParState par_state;
    Feat par;
} Reckoning;

#endif
