// What a finished game has earned, as the result card tells it.
#ifndef UI_PLAY_RESULT_RECKONING_H
#define UI_PLAY_RESULT_RECKONING_H

#include "engine/medals.h"

typedef enum {
    PAR_NONE, // the game has none, or nobody is there to match it
    PAR_WORKING,
    PAR_KNOWN,
    PAR_TOO_LONG,
} ParState;

// Where the card was last drawn, and in which of its forms.
typedef struct {
    Size screen;
    Rect card;
    int form;
} CardSeat;

// Zeroed while the game goes on.
typedef struct {
    Feat feat;
    bool had_best, is_new_best;
    Feat best; // before this game ended
    bool offers_medals;
    bool is_eased; // a shipped level, with settings under which a win is not one of the level
    Medals held;   // before this game ended
    Medals earned;
    ParState par_state;
    Feat par;
    CardSeat seat;
} Reckoning;

#endif
