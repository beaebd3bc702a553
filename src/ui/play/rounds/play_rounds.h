// One game after another on the play screen: choosing the next, and keeping its result.
#ifndef UI_PLAY_ROUNDS_PLAY_ROUNDS_H
#define UI_PLAY_ROUNDS_PLAY_ROUNDS_H

#include "ui/play/play_state.h"

void play_start_next(Play *play, bool next_level);
void play_start_autopilots_next(Play *play);
// Opens or closes the result card as the game ends or is rewound, and records the result.
void play_notice_the_end(Play *play);
// What Enter does on the result card.
void play_go_on(Play *play);
// Call last: waits for any par that a medal hangs on.
void play_finish_rounds(Play *play);

#endif
