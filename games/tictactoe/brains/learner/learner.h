// The brain that is told nothing but how each game ended.
#ifndef TICTACTOE_BRAINS_LEARNER_LEARNER_H
#define TICTACTOE_BRAINS_LEARNER_LEARNER_H

#include "engine/lore.h"
#include "tictactoe/brains/learner/cabinet.h"

extern const Lore learner_lore;

// NULL where no memory is lent, as in a replay; it then plays as on its first day.
const Cabinet *learner_cabinet(const Mind *mind);

#endif
