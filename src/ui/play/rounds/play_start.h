// Starting a game on the play screen, and what it inherits from the one before.
#ifndef UI_PLAY_ROUNDS_PLAY_START_H
#define UI_PLAY_ROUNDS_PLAY_START_H

#include "ui/play/play_state.h"

// Starts the screen's first game, as the setup's `opening` asks.
bool play_start_first(Play *play, const Setup *setup, Problems *problems);
// Starts another. If its level is refused, the present one goes on, and a notice says why.
bool play_start(Play *play, const Setup *setup);
// The same level again. With `keeps_plan`, a person's plan is given again, if the game has plans.
void play_restart(Play *play, bool keeps_plan);
bool play_restart_keeps_plan(const Play *play);

#endif
