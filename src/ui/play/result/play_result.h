// Keeps the result of a game that has ended: its score, its medals, and its claim on par.
#ifndef UI_PLAY_RESULT_PLAY_RESULT_H
#define UI_PLAY_RESULT_PLAY_RESULT_H

#include "ui/play/play_state.h"

// Fills in the round's reckoning.
void play_reckon(Play *play);
// Those that the player already has on this level.
Medals play_held_medals(const Play *play);

#endif
