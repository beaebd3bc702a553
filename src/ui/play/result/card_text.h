// What the result card says, in each of the forms that it can take.
#ifndef UI_PLAY_RESULT_CARD_TEXT_H
#define UI_PLAY_RESULT_CARD_TEXT_H

#include "ui/play/play_state.h"

typedef enum {
    CARD_AIRY,   // with blank lines between its parts
    CARD_PLAIN,  // one part under another
    CARD_SPREAD, // the medals beside the score
    CARD_TERSE,  // the score's parts and the medals' rules are left out
} CardManner;

// Ends on its last line.
void card_write(Pen *pen, const Play *play, const Scene *scene, CardManner manner);

#endif
