// When the play screen works on par: between keys and ticks, and before the player leaves.
#ifndef UI_PLAY_RESULT_PLAY_PAR_H
#define UI_PLAY_RESULT_PLAY_PAR_H

#include "ui/play/play_state.h"

// Uses the time until `due`, or until the player wants something. Returns when there is more to do.
Microseconds play_work_out_par(Play *play, Microseconds due);
// Waits for every par that a medal hangs on, with a screen that says so if that takes long.
void play_settle_par(Play *play);

#endif
