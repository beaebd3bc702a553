// How the game ended; after a loss, what got through and what would have stopped it.
#ifndef DEFENSE_VIEW_VERDICT_H
#define DEFENSE_VIEW_VERDICT_H

#include "defense/view/view.h"

// Also marks on the board where the missing towers would have stood.
void defense_write_verdict(const Picture *picture);

#endif
