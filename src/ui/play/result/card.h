// The result card: how the game ended, the score, par, the medals, and what next.
#ifndef UI_PLAY_RESULT_CARD_H
#define UI_PLAY_RESULT_CARD_H

#include "ui/play/play_state.h"

// Placed where it hides least of what has been drawn on the stage.
void card_draw(Play *play, const Scene *scene, Rect stage);

#endif
