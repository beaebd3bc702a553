// A move that is left to chance.
#ifndef TICTACTOE_VIEW_DIE_H
#define TICTACTOE_VIEW_DIE_H

#include "tictactoe/view/portrait.h"

extern const Portrait die_portrait;

#endif
