// The medals on the result card: those earned, those that are new, and why the rest were missed.
#ifndef UI_PLAY_RESULT_CARD_MEDALS_H
#define UI_PLAY_RESULT_CARD_MEDALS_H

#include "ui/play/play_state.h"

// Whole lines; none if the game offered no medals.
void card_write_medals(Pen *pen, const Play *play, bool with_rules);

#endif
