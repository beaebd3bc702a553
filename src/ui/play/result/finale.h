// The screen that follows a game's last level: the medals won, and where to go next.
#ifndef UI_PLAY_RESULT_FINALE_H
#define UI_PLAY_RESULT_FINALE_H

#include "ui/play/play_state.h"

// Each is also its key.
typedef enum {
    FINALE_LEAVE = 'q',
    FINALE_MEDALS = 'm', // the first level that has one left to win
    FINALE_RUN = 'r',
    FINALE_DAILY = 'y',
    FINALE_RANDOM = 'n',
    FINALE_EDITOR = 'e',
} FinaleChoice;

// Whether a person has just cleared the last of the shipped levels, unassisted.
bool finale_is_due(const Play *play);
// Returns when the player has chosen. `unfinished` gets the level for FINALE_MEDALS.
FinaleChoice finale_run(App *app, const Game *game, const char **unfinished);

#endif
