// Alone in its room, a light cycle wants the longest walk. This is branch and bound, ever deeper:
// the chambers say how long a walk can be at most, and a move that lowers that is seldom followed.
#ifndef DUEL_BRAINS_FILLING_H
#define DUEL_BRAINS_FILLING_H

#include "duel/brains/mind.h"

void duel_fill(DuelMind *mind);

#endif
