// The two players with their trails, and the food.
#ifndef DUEL_VIEW_RIDERS_H
#define DUEL_VIEW_RIDERS_H

#include "duel/rules/field.h"
#include "engine/picture/board.h"

// With `slide`, the heads are part of the way through their last move.
void duel_draw_riders(Board *board, const DuelField *field, bool slide);
// Where a rider that has crashed did so.
void duel_draw_crash(Board *board, const DuelField *field, int seat);
// A player's digit, for sentences.
Tag duel_tag(int seat);

#endif
