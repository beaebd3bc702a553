// One game after another on the play screen: starting each, and keeping its result.
#ifndef UI_PLAY_PLAY_ROUNDS_H
#define UI_PLAY_PLAY_ROUNDS_H

#include "ui/play/play_state.h"

// Starts the screen's first game, as the setup's `opening` asks.
bool play_start_first(Play *play, const Setup *setup, Problems *problems);
// Starts another. If its level is refused, the present one goes on, and a notice says why.
bool play_start(Play *play, const Setup *setup);
void play_start_next(Play *play, bool next_level);
void play_start_autopilots_next(Play *play);
// Opens or closes the result card as the game ends or is rewound, and records the score.
void play_notice_the_end(Play *play);

#endif
