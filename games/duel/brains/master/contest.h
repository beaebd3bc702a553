// Alpha-beta, ever deeper. A round is searched as if the master moved first and the other then
// chose knowing that move, so the score holds against any reply, and the real one need not be
// known.
#ifndef DUEL_BRAINS_MASTER_CONTEST_H
#define DUEL_BRAINS_MASTER_CONTEST_H

#include "duel/brains/mind.h"

// The mind must have surveyed the position.
void duel_contest(DuelMind *mind);

#endif
