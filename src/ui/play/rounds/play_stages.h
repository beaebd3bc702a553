// What a run changes on the play screen: nothing is taken back, and each stage leads to a halt.
#ifndef UI_PLAY_ROUNDS_PLAY_STAGES_H
#define UI_PLAY_ROUNDS_PLAY_STAGES_H

#include "ui/play/play_state.h"

// Whether a run rules the order out, and if so says why.
bool play_run_forbids(Play *play, OrderKind kind);
// Gives the terms of a run of the present game, and starts it. False if the player turns back.
bool play_start_run(Play *play);
// Takes the finished game into its run, and the run into the scores.
void play_end_stage(Play *play);
// Through the halt to the next stage, or from the last card to another run; or else the screen
// closes.
void play_leave_stage(Play *play);

#endif
