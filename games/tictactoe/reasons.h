// Why a move was made, and how a game ended, in plain words.
#ifndef TICTACTOE_REASONS_H
#define TICTACTOE_REASONS_H

#include "engine/pen.h"
#include "tictactoe/brains.h"
#include "tictactoe/review.h"

// `verb` joins the player to the move, as in "X picks b2". The position is working space.
void tictactoe_explain(Pen *pen, const Thought *thought, const char *verb, Position *position);
void tictactoe_tell_ending(const World *world, const Review *review, char *text, size_t size);

#endif
