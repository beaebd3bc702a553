// Monte Carlo tree search. Its own moves are the tree's first player's.
#ifndef DUEL_BRAINS_MCTS_H
#define DUEL_BRAINS_MCTS_H

#include "duel/brains/mind.h"

Command duel_choose_mcts(Mind *mind, const World *world);

#endif
