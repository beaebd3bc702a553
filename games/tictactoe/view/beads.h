// The learner's matchbox, what its last game did to its beads, and the curve of its results.
#ifndef TICTACTOE_VIEW_BEADS_H
#define TICTACTOE_VIEW_BEADS_H

#include "tictactoe/view/portrait.h"

// Its panel also takes a NULL thought, before the learner's first move.
extern const Portrait beads_portrait;

#endif
